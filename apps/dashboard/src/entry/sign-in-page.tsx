import { Link, useLocation } from "wouter";
import { HeldClaims } from "../access/held-claims.tsx";
import { SignOutButton } from "../access/sign-out-button.tsx";
import { holdKey, keyWasRefused } from "../access/stored.ts";
import { DeleteSignInButton, DeleteSignInCard } from "../account/delete-sign-in-card.tsx";
import { PasswordCard } from "../account/settings-page.tsx";
import { ApiError, apiWithKey, fieldError } from "../api/client.ts";
import type { Session } from "../api/queries.ts";
import { Form, Input, More, type Values } from "../ui/form.tsx";
import { Notice } from "../ui/notice.tsx";
import { EntryFrame } from "./entry-frame.tsx";
import { SignInForm } from "./sign-in-form.tsx";

export function SignInPage({ session }: { session: Session }) {
  const refused = keyWasRefused.useValue();
  return (
    <EntryFrame title="Sign in">
      <h1>Welcome to anyhook-relay</h1>
      {refused && (
        <Notice tone="warn">
          The API key that this tab held no longer works: it was revoked or has expired, or its account is gone. Sign
          in, or use another key.
        </Notice>
      )}
      <HeldClaims />
      <SignInForm session={session} />
      <KeyForm />
    </EntryFrame>
  );
}

export function NoAccountPage({ session }: { session: Session }) {
  const [path] = useLocation();
  if (session.user && path === "/dashboard/settings") {
    return (
      <EntryFrame
        title="Settings"
        wide
        link={
          <Link className="button" href="/dashboard">
            Back
          </Link>
        }
      >
        <h1>Settings</h1>
        <PasswordCard email={session.user.email} />
        <DeleteSignInCard email={session.user.email} />
      </EntryFrame>
    );
  }
  return (
    <EntryFrame
      title="No endpoint yet"
      link={
        <Link className="button" href="/dashboard/settings">
          Settings
        </Link>
      }
    >
      <h1>You have no endpoint yet</h1>
      <HeldClaims />
      <p className="muted">
        {session.signup_open
          ? "Make one and claim it, or open the claim link of one that you made with curl."
          : "Sign-up is closed here. Ask whoever runs this relay for a claim link, and open it."}{" "}
        To join a team, or to come back to one, ask one of its owners for an invitation.
      </p>
      {session.signup_open && (
        <Link className="button primary" href="/">
          Make an endpoint
        </Link>
      )}
      <p className="muted centered">
        Signed in as {session.user?.email}. <SignOutButton />
      </p>
      {session.user && <DeleteSignInButton email={session.user.email} />}
      <KeyForm />
    </EntryFrame>
  );
}

function KeyForm() {
  const [path, navigate] = useLocation();

  async function open(values: Values) {
    const apiKey = values("api_key").trim();
    if (!/^ahk_[\w-]+$/.test(apiKey)) throw fieldError("api_key", "A key is one word that starts with ahk_live_.");
    const api = apiWithKey(apiKey);
    await api("GET /usage").catch((error) => {
      throw error instanceof ApiError && error.status === 401 ? fieldError("api_key", error.message) : error;
    });
    holdKey({ apiKey });
    if (path === "/dashboard/sign-in") navigate("/dashboard");
  }

  return (
    <div className="entry-aside">
      <More label="Use an API key instead">
        <Form submit="Open the dashboard" tone="plain" action={open}>
          <Input
            name="api_key"
            label="API key"
            placeholder="ahk_live_…"
            hint="Kept until you close this tab."
            required
          />
        </Form>
      </More>
    </div>
  );
}
