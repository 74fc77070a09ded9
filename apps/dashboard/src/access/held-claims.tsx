import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { Link } from "wouter";
import { ApiError, publicApi } from "../api/client.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { Countdown } from "../ui/time.tsx";
import { forgetClaim, heldClaims } from "./stored.ts";

export function useClaim(claimPath: string) {
  const token = claimPath.slice("/claim/".length);
  return useQuery({
    queryKey: ["claim", token],
    queryFn: () => publicApi("GET /claims/{token}", { params: { token } }),
  });
}

/** What has become of each endpoint that this tab made and has not claimed. */
export function HeldClaims({ except }: { except?: string }) {
  return heldClaims.useValue()?.map((path) => path !== except && <HeldClaim key={path} path={path} />);
}

function HeldClaim({ path }: { path: string }) {
  const { data, error } = useClaim(path);
  const code = error instanceof ApiError ? error.code : undefined;
  useEffect(() => {
    if (code === "claim_used") forgetClaim(path);
  }, [code, path]);

  if (code === "claim_expired" || code === "not_found") {
    return (
      <Notice tone="warn" action={<Button onClick={() => forgetClaim(path)}>Dismiss</Button>}>
        {code === "claim_expired"
          ? "The endpoint that you made here expired or was deleted before it was claimed, and its events are gone."
          : "The endpoint that you made here was deleted, or has been given a newer claim link."}{" "}
        <Link href="/">Make a new one</Link>, and give its URL to your provider.
      </Notice>
    );
  }
  if (!data?.expires_at || error) return null;
  return (
    <Notice tone="warn">
      The endpoint that you made here will be deleted <Countdown to={data.expires_at} />.{" "}
      <Link href={path}>Claim it to keep it</Link>
    </Notice>
  );
}
