import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { Link } from "wouter";
import { useClaim } from "../access/held-claims.tsx";
import { chosenAccount, dropRefusedKey, forgetClaim, HELD_KEY_ACCOUNT, heldKey } from "../access/stored.ts";
import { ApiError, apiWithKey } from "../api/client.ts";
import { SampleEvent } from "../apps/sample-event.tsx";
import { EventTable } from "../log/event-table.tsx";
import { Copyable } from "../ui/copy.tsx";
import { ConfirmButton } from "../ui/dialog.tsx";
import { Card } from "../ui/layout.tsx";
import { Loaded, Loading } from "../ui/states.tsx";
import { Countdown } from "../ui/time.tsx";

interface Props {
  apiKey: string;
  inboundUrl: string;
  claimPath: string;
}

export function NewEndpoint({ apiKey, inboundUrl, claimPath }: Props) {
  const latest = useQuery({
    queryKey: ["first events", inboundUrl],
    queryFn: () => apiWithKey(apiKey)("GET /events", { query: { limit: 5 } }),
    refetchInterval: (query) => !query.state.error && 1000,
  });
  const expiresAt = useClaim(claimPath).data?.expires_at;
  const isRefused = latest.error instanceof ApiError && latest.error.status === 401;
  useEffect(() => {
    // The front page then asks the claim link what has happened.
    if (isRefused) dropRefusedKey();
  }, [isRefused]);
  async function startOver() {
    heldKey.set(null);
    forgetClaim(claimPath);
  }
  if (isRefused || latest.isPending) return <Loading />;
  return (
    // The links below must open this endpoint, whichever account was open last.
    <div className="stack" onClickCapture={() => chosenAccount.set(HELD_KEY_ACCOUNT)}>
      <h1>Your endpoint is live</h1>
      {expiresAt && (
        <p className="muted">
          It will be deleted <Countdown to={expiresAt} />, unless you claim it.
        </p>
      )}
      <Card title="Inbound URL" lead="Paste it into your provider's webhook settings, or try it now.">
        <Copyable text={inboundUrl} what="inbound URL" />
        <SampleEvent inboundUrl={inboundUrl} />
      </Card>
      <Card title="Events" flush>
        <Loaded query={latest}>
          {({ events }) =>
            events.length > 0 ? (
              <EventTable events={events} brief />
            ) : (
              <p className="waiting muted" role="status">
                <span className="pulse tone-info" /> Waiting for the first event…
              </p>
            )
          }
        </Loaded>
      </Card>
      <Card title="API key" lead="Only this tab has it. Copy it, or claim the endpoint, before you close the tab.">
        <Copyable text={apiKey} what="API key" />
      </Card>
      <div className="row">
        <Link className="button primary" href={claimPath}>
          Claim it to keep it
        </Link>
        <Link className="button" href="/dashboard">
          Open the dashboard
        </Link>
        <ConfirmButton label="Start over" tone="quiet" confirm="Forget this key" action={startOver}>
          <p>This tab forgets the key and the claim link. The endpoint goes on working until it expires.</p>
        </ConfirmButton>
      </div>
    </div>
  );
}
