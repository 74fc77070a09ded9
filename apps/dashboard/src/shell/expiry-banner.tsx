import { Hourglass } from "lucide-react";
import { Link } from "wouter";
import { heldKey } from "../access/stored.ts";
import { useUsage } from "../api/queries.ts";
import { Countdown } from "../ui/time.tsx";

export function ExpiryBanner() {
  const expiresAt = useUsage().data?.expires_at;
  const claimPath = heldKey.useValue()?.claimPath;
  if (!expiresAt) return null;
  return (
    <p className="banner tone-warn">
      <Hourglass />
      <span>
        This endpoint and its events will be deleted <Countdown to={expiresAt} />.{" "}
        {claimPath ? (
          <Link href={claimPath}>Claim it to keep it</Link>
        ) : (
          <Link href="/dashboard/settings">Get a claim link to keep it</Link>
        )}
      </span>
    </p>
  );
}
