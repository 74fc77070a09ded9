import { signedOut } from "../access/session-end.ts";
import { publicApi } from "../api/client.ts";
import { ConfirmButton } from "../ui/dialog.tsx";
import { Card } from "../ui/layout.tsx";

export function DeleteSignInButton({ email }: { email: string }) {
  const remove = () => publicApi("DELETE /sign-in").then(signedOut);
  return (
    <ConfirmButton label="Delete my sign-in" confirm="Delete it" action={remove}>
      <p>
        The relay forgets <strong>{email}</strong> and its password, and signs you out everywhere. This cannot be
        undone.
      </p>
    </ConfirmButton>
  );
}

export function DeleteSignInCard({ email }: { email: string }) {
  const lead = "Removes your email from this relay, once you own no account.";
  return <Card title="Your sign-in" lead={lead} actions={<DeleteSignInButton email={email} />} />;
}
