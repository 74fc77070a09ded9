import { Link, useLocation } from "wouter";
import { callAuth, MIN_PASSWORD_CHARS } from "../access/auth.ts";
import { ClaimButton } from "../access/claim-button.tsx";
import { useAccounts } from "../access/open-account.tsx";
import { heldKey } from "../access/stored.ts";
import { fieldError } from "../api/client.ts";
import { reloadSession, useApi, useSession } from "../api/queries.ts";
import { ConfirmButton } from "../ui/dialog.tsx";
import { Form, Input, type Values } from "../ui/form.tsx";
import { Card, Page } from "../ui/layout.tsx";
import { DeleteSignInCard } from "./delete-sign-in-card.tsx";

export function SettingsPage() {
  const session = useSession().data;
  const { current } = useAccounts();
  const another = session?.signup_open && (
    <Link className="button" href="/">
      Make an endpoint
    </Link>
  );
  const forget = (
    <ConfirmButton label="Forget the key" confirm="Forget it" action={async () => heldKey.set(null)}>
      <p>The key goes on working, but you will need your own copy of it, or of the claim link, to come back.</p>
    </ConfirmButton>
  );
  return (
    <Page title="Settings">
      {session?.user && <PasswordCard email={session.user.email} />}
      {current?.apiKey ? (
        <>
          <Card title="Opened with an API key" lead="This tab holds the key until you close it." actions={forget} />
          <Card
            title="Claim this endpoint"
            lead="If nobody has claimed it yet, a claim link lets you keep it and sign in to it. A new link replaces the one before."
          >
            <div>
              <ClaimButton />
            </div>
          </Card>
        </>
      ) : (
        <Card
          title="More accounts"
          lead="Each endpoint that you claim is an account, with its own apps, keys and limits."
          actions={another}
        />
      )}
      <DeleteCard />
      {session?.user && <DeleteSignInCard email={session.user.email} />}
    </Page>
  );
}

function PasswordCard({ email }: { email: string }) {
  async function change(values: Values, form: HTMLFormElement) {
    const passwords = { currentPassword: values("currentPassword"), newPassword: values("password") };
    await callAuth("/change-password", { ...passwords, revokeOtherSessions: true });
    form.reset();
  }
  return (
    <Card title="Password" lead={`For ${email}. Changing it signs out your other browsers.`}>
      <Form submit="Change password" tone="plain" done="Changed" action={change}>
        <div className="field-columns">
          <Input
            name="currentPassword"
            label="Current password"
            type="password"
            autoComplete="current-password"
            required
          />
          <Input
            name="password"
            label="New password"
            type="password"
            autoComplete="new-password"
            minLength={MIN_PASSWORD_CHARS}
            required
          />
        </div>
      </Form>
    </Card>
  );
}

function DeleteCard() {
  const api = useApi();
  const [, navigate] = useLocation();
  const { current } = useAccounts();
  async function remove(values: Values) {
    if (values("confirmation").trim() !== "delete") throw fieldError("confirmation", "Type the word delete.");
    await api("DELETE /account");
    if (current?.apiKey) heldKey.set(null);
    await reloadSession();
    navigate("/dashboard");
  }
  const button = (
    <ConfirmButton label="Delete account" confirm="Delete everything" action={remove}>
      <p>
        Every app, event and key of <strong>{current?.name}</strong> is erased, and its inbound URLs answer 404. This
        cannot be undone.
      </p>
      <Input name="confirmation" label="Type delete to confirm" />
    </ConfirmButton>
  );
  return <Card title="Delete this account" lead="Erases its apps, events and keys." actions={button} />;
}
