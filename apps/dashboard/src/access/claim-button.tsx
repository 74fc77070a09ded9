import { useMutation } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { useApi } from "../api/queries.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { claimPathOf, forgetClaim, heldKey, holdKey } from "./stored.ts";

/** For someone who has the key and not the claim link: makes a new link, and opens it. */
export function ClaimButton() {
  const api = useApi();
  const key = heldKey.useValue();
  const [, navigate] = useLocation();
  const renew = useMutation({
    async mutationFn() {
      const claimPath = claimPathOf((await api("POST /claim-link")).claim_url);
      forgetClaim(key?.claimPath);
      if (key) holdKey({ ...key, claimPath });
      navigate(claimPath);
    },
  });
  return (
    <>
      <Button busy={renew.isPending} onClick={() => renew.mutate()}>
        Get a new claim link
      </Button>
      <ErrorNotice error={renew.error} />
    </>
  );
}
