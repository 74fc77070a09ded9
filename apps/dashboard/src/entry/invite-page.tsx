import { useQuery } from "@tanstack/react-query";
import { Link, useLocation } from "wouter";
import { SignOutButton } from "../access/sign-out-button.tsx";
import { chosenAccount } from "../access/stored.ts";
import { describeRole } from "../account/rights-fields.tsx";
import { ApiError, publicApi } from "../api/client.ts";
import { reloadSession, type Session, useSession } from "../api/queries.ts";
import { Form } from "../ui/form.tsx";
import { Loaded } from "../ui/states.tsx";
import { EntryFrame } from "./entry-frame.tsx";
import { SignInForm } from "./sign-in-form.tsx";

const DEAD_LINK_TITLES: Record<string, string> = {
  claim_used: "This invitation has been used",
  claim_expired: "This invitation has expired",
  not_found: "This invitation is not known",
};

export function InvitePage({ token }: { token: string }) {
  const session = useSession();
  const preview = useQuery({
    queryKey: ["invitation", token],
    queryFn: () => publicApi("GET /invitations/{token}/preview", { params: { token } }),
    // Accepting it reloads every query, and this one would then be refused.
    staleTime: "static",
  });
  const { error } = preview;
  const deadTitle = error instanceof ApiError && DEAD_LINK_TITLES[error.code];
  if (deadTitle) {
    return (
      <EntryFrame title={deadTitle}>
        <h1>{deadTitle}</h1>
        <p>{error.message}</p>
        <p className="muted">{error.fix}</p>
        <Link className="button primary" href="/dashboard">
          Open the dashboard
        </Link>
      </EntryFrame>
    );
  }
  return (
    <EntryFrame title="Invitation">
      <h1>You are invited</h1>
      <Loaded query={preview}>
        {({ account_name, invitation: { role, apps, email } }) => (
          <>
            <p>
              Join <strong>{account_name ?? "an account"}</strong> as <strong>{describeRole(role)}</strong>
              {apps && `, for ${apps.join(", ")}`}.
            </p>
            <hr />
            <Loaded query={session}>
              {(data) => <NextStep token={token} session={data} email={email ?? undefined} />}
            </Loaded>
          </>
        )}
      </Loaded>
    </EntryFrame>
  );
}

function NextStep({ token, session, email }: { token: string; session: Session; email?: string }) {
  const [, navigate] = useLocation();
  if (!session.user) return <SignInForm session={session} claimToken={token} email={email} />;

  async function accept() {
    const { account_id } = await publicApi("POST /invitations/{token}/accept", { params: { token } });
    chosenAccount.set(account_id);
    await reloadSession();
    navigate("/dashboard", { replace: true });
  }
  return (
    <>
      <p>
        Signed in as <strong>{session.user.email}</strong>. <SignOutButton />
      </p>
      <Form submit="Accept invitation" action={accept} />
    </>
  );
}
