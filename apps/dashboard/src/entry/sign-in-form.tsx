import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Link, useSearchParams } from "wouter";
import { callAuth, MIN_PASSWORD_CHARS } from "../access/auth.ts";
import { queryString } from "../api/client.ts";
import type { Session } from "../api/queries.ts";
import { Button } from "../ui/button.tsx";
import { Form, Input, type Values } from "../ui/form.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";

const MAX_RETURN_URL_CHARS = 512;

export function SignInForm({ session, claimToken, email }: { session: Session; claimToken?: string; email?: string }) {
  const [isNew, setIsNew] = useState(Boolean(claimToken));

  function submit(values: Values) {
    const credentials = { email: values("email"), password: values("password") };
    return isNew
      ? callAuth("/sign-up/email", { ...credentials, name: credentials.email }, claimToken)
      : callAuth("/sign-in/email", credentials);
  }

  return (
    <>
      {(session.oidc || session.github) && <ProviderButtons session={session} claimToken={claimToken} />}
      <Form submit={isNew ? "Create account" : "Sign in"} action={submit}>
        <Input name="email" label="Email" type="email" autoComplete="username" defaultValue={email} required />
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
            ) : session.mail ? (
              <Link href="/forgot-password">Forgotten your password?</Link>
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

const PROVIDERS = [
  { id: "oidc", label: "Continue with company sign-in" },
  { id: "github", label: "Continue with GitHub" },
] as const;

/** By the code that comes back in the address. Anyone can write that, so no text of it is shown. */
const FAILURES = new Map([
  ["signup_disabled", "You are new here, and sign-up is closed. Ask for an invitation, and sign in from its link."],
  ["account_not_linked", "Your email already signs in here in another way. Use that one."],
  ["email_not_found", "The provider did not give the relay an email address for you."],
  ["access_denied", "The sign-in was cancelled, or the provider does not allow you this app."],
]);

function ProviderButtons({ session, claimToken }: { session: Session; claimToken?: string }) {
  const [search] = useSearchParams();
  const failure = search.get("error");
  const leave = useMutation({
    async mutationFn(provider: string) {
      const callbackURL = returnUrl(search);
      const body = { provider, callbackURL, errorCallbackURL: callbackURL };
      location.assign((await callAuth<{ url: string }>("/sign-in/social", body, claimToken)).url);
    },
  });
  return (
    <>
      {failure !== null && (
        <Notice tone="bad">
          {FAILURES.get(failure) ?? "That did not sign you in. Try again, or use an email and a password."}
        </Notice>
      )}
      {PROVIDERS.filter(({ id }) => session[id]).map(({ id, label }) => (
        <Button key={id} busy={leave.isPending && leave.variables === id} onClick={() => leave.mutate(id)}>
          {label}
        </Button>
      ))}
      <ErrorNotice error={leave.error} />
      <p className="divider">or</p>
    </>
  );
}
