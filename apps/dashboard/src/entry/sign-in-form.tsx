import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useSearchParams } from "wouter";
import { callAuth, MIN_PASSWORD_CHARS } from "../access/auth.ts";
import { queryString } from "../api/client.ts";
import type { Session } from "../api/queries.ts";
import { Button } from "../ui/button.tsx";
import { Form, Input, type Values } from "../ui/form.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";

const MAX_RETURN_URL_CHARS = 512;

export function SignInForm({ session, claimToken }: { session: Session; claimToken?: string }) {
  const [isNew, setIsNew] = useState(Boolean(claimToken));

  function submit(values: Values) {
    const credentials = { email: values("email"), password: values("password") };
    return isNew
      ? callAuth("/sign-up/email", { ...credentials, name: credentials.email }, claimToken)
      : callAuth("/sign-in/email", credentials);
  }

  return (
    <>
      {session.github && <GitHubButton claimToken={claimToken} />}
      <Form submit={isNew ? "Create account" : "Sign in"} action={submit}>
        <Input name="email" label="Email" type="email" autoComplete="username" required />
        <Input
          name="password"
          label="Password"
          type="password"
          autoComplete={isNew ? "new-password" : "current-password"}
          minLength={isNew ? MIN_PASSWORD_CHARS : undefined}
          required
          hint={
            isNew ? (
              `At least ${MIN_PASSWORD_CHARS} characters.`
            ) : (
              <>
                Forgotten it? This relay sends no email, so ask whoever runs it to use{" "}
                <code>anyhook admin reset-password</code>.
              </>
            )
          }
        />
      </Form>
      {(claimToken || session.signup_open) && (
        <p className="centered">
          <Button tone="link" onClick={() => setIsNew(!isNew)}>
            {isNew ? "I already have an account" : "I am new here"}
          </Button>
        </p>
      )}
    </>
  );
}

/** Keeps a link's account and range, but not the failure of an earlier try. */
function returnUrl(search: URLSearchParams): string {
  const page = location.origin + location.pathname;
  const whole = page + queryString(Object.fromEntries([...search].filter(([name]) => !name.startsWith("error"))));
  return whole.length <= MAX_RETURN_URL_CHARS ? whole : page;
}

function GitHubButton({ claimToken }: { claimToken?: string }) {
  const [search] = useSearchParams();
  const leave = useMutation({
    async mutationFn() {
      const callbackURL = returnUrl(search);
      const body = { provider: "github", callbackURL, errorCallbackURL: callbackURL };
      location.assign((await callAuth<{ url: string }>("/sign-in/social", body, claimToken)).url);
    },
  });
  return (
    <>
      {search.has("error") && (
        <Notice tone="bad">GitHub did not sign you in. Try again, or use an email and a password.</Notice>
      )}
      <Button busy={leave.isPending} onClick={() => leave.mutate()}>
        Continue with GitHub
      </Button>
      <ErrorNotice error={leave.error} />
      <p className="divider">or</p>
    </>
  );
}
