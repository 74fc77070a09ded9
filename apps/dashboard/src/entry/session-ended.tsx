import { leaveSession } from "../access/session-end.ts";
import { useSession } from "../api/queries.ts";
import { Dialog } from "../ui/dialog.tsx";
import { SignInForm } from "./sign-in-form.tsx";

export function SessionEnded() {
  const session = useSession().data;
  if (!session?.hasEnded) return null;
  return (
    <Dialog title="Your session has ended" onClose={leaveSession}>
      <p className="muted">Sign in to carry on. What you typed is still there.</p>
      <SignInForm session={{ ...session, signup_open: false }} email={session.user?.email} />
    </Dialog>
  );
}
