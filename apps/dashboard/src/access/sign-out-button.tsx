import { useMutation } from "@tanstack/react-query";
import { LogOut } from "lucide-react";
import { Button } from "../ui/button.tsx";
import { callAuth } from "./auth.ts";
import { signedOut } from "./session-end.ts";

export function SignOutButton({ compact }: { compact?: boolean }) {
  const signOut = useMutation({ mutationFn: () => callAuth("/sign-out", {}).then(signedOut) });
  const label = signOut.isError ? "Retry sign-out" : "Sign out";
  return compact && !signOut.isError ? (
    <Button tone="quiet" icon={LogOut} aria-label={label} title={label} onClick={() => signOut.mutate()} />
  ) : (
    <Button tone="link" onClick={() => signOut.mutate()}>
      {label}
    </Button>
  );
}
