import { Link, useLocation } from "wouter";
import { callAuth, MIN_PASSWORD_CHARS } from "../access/auth.ts";
import { ClaimButton } from "../access/claim-button.tsx";
import { useAccounts } from "../access/open-account.tsx";
import { Needs } from "../access/rights.tsx";
import { forgetClaim, heldKey } from "../access/stored.ts";
import { fieldError } from "../api/client.ts";
import { reloadSession, useApi, useApps, useSession } from "../api/queries.ts";
import { ConfirmButton } from "../ui/dialog.tsx";
import { Form, Input, type Values } from "../ui/form.tsx";
import { Card, Page } from "../ui/layout.tsx";
import { Loaded } from "../ui/states.tsx";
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
          <Needs rung="write">
            {" "}
            <Card
              title="Claim this endpoint"
              lead="If nobody has claimed it yet, a claim link lets you keep it and sign in to it. A new link replaces the one before."
            >
              <div>
                <ClaimButton />
              </div>
            </Card>
          </Needs>
        </>
      ) : (
        <Card
          title="More accounts"
          lead="Each endpoint that you claim is an account, with its own apps, keys and limits."
          actions={another}
        />
      )}
      {session?.user && !current?.apiKey && <LeaveCard id={session.user.id} />}
      <Needs rung="write">
        <DeleteCard />
      </Needs>
      {session?.user && <DeleteSignInCard email={session.user.email} />}
    </Page>
  );
}

export function PasswordCard({ email }: { email: string }) {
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

function LeaveCard({ id }: { id: string }) {
  const api = useApi();
  const leave = () => api("DELETE /members/{id}", { params: { id } }).then(reloadSession);
  const button = (
    <ConfirmButton label="Leave account" confirm="Leave it" action={leave}>
      <p>You lose access, and the keys that you made are revoked. Only a new invitation lets you back in.</p>
    </ConfirmButton>
  );
  return (
    <Card title="Leave this account" lead="It goes on without you, as long as it has another owner." actions={button} />
  );
}

function DeleteCard() {
  const api = useApi();
  const [, navigate] = useLocation();
  const { current } = useAccounts();
  const apps = useApps();
  // An account is called after its oldest app.
  const name = apps.data?.[0]?.name ?? "Empty account";
  async function remove(values: Values) {
    if (values("confirmation").trim() !== name) throw fieldError("confirmation", `Type ${name}.`);
    await api("DELETE /account");
    if (current?.apiKey) {
      forgetClaim(heldKey.get()?.claimPath);
      heldKey.set(null);
    }
    await reloadSession();
    navigate("/dashboard");
  }
  const button = (
    <ConfirmButton label="Delete account" confirm="Delete everything" action={remove}>
      <p>
        Every app, event and key of <strong>{current?.apiKey ? name : current?.name}</strong> is erased, and its inbound
        URLs answer 404. This cannot be undone.
      </p>
      <Input name="confirmation" label="Type its name to confirm" hint={name} />
    </ConfirmButton>
  );
  // Until the apps are known, a full account would be offered for deletion as an empty one.
  const actions = <Loaded query={apps}>{() => button}</Loaded>;
  return <Card title="Delete this account" lead="Erases its apps, events and keys." actions={actions} />;
}
