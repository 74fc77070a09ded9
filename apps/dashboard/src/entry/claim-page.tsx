import { Link, useLocation } from "wouter";
import { useClaim } from "../access/held-claims.tsx";
import { SignOutButton } from "../access/sign-out-button.tsx";
import { chosenAccount, forgetClaim, heldKey } from "../access/stored.ts";
import { ApiError, publicApi } from "../api/client.ts";
import { reloadSession, type Session, useSession } from "../api/queries.ts";
import { Copyable } from "../ui/copy.tsx";
import { Checkbox, Form, type Values } from "../ui/form.tsx";
import { Loaded } from "../ui/states.tsx";
import { Countdown, Time } from "../ui/time.tsx";
import { EntryFrame } from "./entry-frame.tsx";
import { SignInForm } from "./sign-in-form.tsx";

const DEAD_LINK_TITLES: Record<string, string> = {
  claim_used: "This claim link has been used",
  claim_expired: "This claim link has expired",
  not_found: "This claim link is not known",
};

export function ClaimPage({ token }: { token: string }) {
  const session = useSession();
  const claim = useClaim(`/claim/${token}`);

  if (claim.error instanceof ApiError) {
    const title = DEAD_LINK_TITLES[claim.error.code];
    if (title) return <DeadLink title={title} error={claim.error} />;
  }
  return (
    <EntryFrame title="Claim your endpoint">
      <h1>Claim your endpoint</h1>
      <Loaded query={claim}>
        {({ inbound_url, expires_at }) => (
          <>
            {inbound_url && <Copyable text={inbound_url} what="inbound URL" />}
            <p className="muted">
              {expires_at && (
                <>
                  It expires <Countdown to={expires_at} />, on <Time at={expires_at} format="dayAndMinute" />, unless
                  you claim it.{" "}
                </>
              )}
              Its URL, events and secrets stay as they are.
            </p>
            <hr />
            <Loaded query={session}>{(data) => <NextStep token={token} session={data} />}</Loaded>
          </>
        )}
      </Loaded>
    </EntryFrame>
  );
}

function DeadLink({ title, error }: { title: string; error: ApiError }) {
  const used = error.code === "claim_used";
  return (
    <EntryFrame title={title}>
      <h1>{title}</h1>
      <p>{error.message}</p>
      <p className="muted">{error.fix}</p>
      <Link className="button primary" href={used ? "/dashboard" : "/"}>
        {used ? "Open the dashboard" : "Make a new endpoint"}
      </Link>
    </EntryFrame>
  );
}

function NextStep({ token, session }: { token: string; session: Session }) {
  const [, navigate] = useLocation();
  const key = heldKey.useValue();
  if (!session.user) return <SignInForm session={session} claimToken={token} />;

  async function claim(values: Values) {
    const body = { revoke_keys: Boolean(values("revoke_keys")) };
    const { account_id } = await publicApi("POST /claims/{token}", { params: { token }, body });
    if (key?.claimPath === `/claim/${token}`) heldKey.set(null);
    forgetClaim(`/claim/${token}`);
    chosenAccount.set(account_id);
    await reloadSession();
    navigate("/dashboard", { replace: true });
  }

  return (
    <>
      <p>
        Signed in as <strong>{session.user.email}</strong>. <SignOutButton />
      </p>
      <Form submit="Claim endpoint" action={claim}>
        <Checkbox
          name="revoke_keys"
          label="Revoke its existing API keys"
          hint="Tick this if someone else made the endpoint, or has seen its key."
        />
      </Form>
    </>
  );
}
