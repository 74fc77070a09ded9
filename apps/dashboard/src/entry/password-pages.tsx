import { useState } from "react";
import { Link } from "wouter";
import { callAuth, MIN_PASSWORD_CHARS } from "../access/auth.ts";
import { Form, Input, type Values } from "../ui/form.tsx";
import { EntryFrame } from "./entry-frame.tsx";

export function ForgotPasswordPage() {
  const [askedFor, setAskedFor] = useState<string>();
  async function ask(values: Values) {
    await callAuth("/request-password-reset", { email: values("email") });
    setAskedFor(values("email"));
  }
  return (
    <EntryFrame title="Forgotten password">
      <h1>{askedFor ? "Check your mail" : "Forgotten your password?"}</h1>
      {askedFor ? (
        <p role="status">
          If <strong>{askedFor}</strong> has a password here, a link to choose a new one is on its way. It works once,
          within an hour.
        </p>
      ) : (
        <Form submit="Send the link" action={ask}>
          <Input
            name="email"
            label="Email"
            type="email"
            autoComplete="username"
            hint="You will get a link to choose a new password."
            required
          />
        </Form>
      )}
      <p className="centered">
        <Link href="/dashboard/sign-in">Back to sign-in</Link>
      </p>
    </EntryFrame>
  );
}

export function ResetPasswordPage({ token }: { token: string }) {
  const [isChanged, setIsChanged] = useState(false);
  const reset = (values: Values) => callAuth("/reset-password", { token, newPassword: values("newPassword") });
  if (isChanged) {
    return (
      <EntryFrame title="Password changed">
        <h1>Your password is changed</h1>
        <p role="status">Every browser that was signed in as you has been signed out.</p>
        <Link className="button primary" href="/dashboard/sign-in" replace>
          Sign in
        </Link>
      </EntryFrame>
    );
  }
  return (
    <EntryFrame title="New password">
      <h1>Choose a new password</h1>
      <Form submit="Change password" action={reset} onDone={() => setIsChanged(true)}>
        <Input
          name="newPassword"
          label="New password"
          type="password"
          autoComplete="new-password"
          minLength={MIN_PASSWORD_CHARS}
          hint={`At least ${MIN_PASSWORD_CHARS} characters.`}
          required
        />
      </Form>
      <p className="centered">
        <Link href="/forgot-password">Ask for a new link</Link>
      </p>
    </EntryFrame>
  );
}
