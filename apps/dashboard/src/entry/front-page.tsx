import { useMutation } from "@tanstack/react-query";
import { ArrowRight, DatabaseZap, History, RefreshCw } from "lucide-react";
import { Link } from "wouter";
import { HeldClaims } from "../access/held-claims.tsx";
import { claimPathOf, heldKey, holdKey } from "../access/stored.ts";
import { publicApi } from "../api/client.ts";
import { useSession } from "../api/queries.ts";
import { RELAY_URL } from "../base-path.ts";
import { Button } from "../ui/button.tsx";
import { Copyable } from "../ui/copy.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { Loaded } from "../ui/states.tsx";
import { EntryFrame } from "./entry-frame.tsx";
import { NewEndpoint } from "./new-endpoint.tsx";

const PROMISES = [
  { icon: DatabaseZap, title: "Stored first", text: "The sender gets its 200 only once the event is safely stored." },
  { icon: RefreshCw, title: "Retried", text: "Your handler gets the same bytes, signed, and again if it fails." },
  { icon: History, title: "Replayed", text: "After a bad deploy, drag across the red hour and send it again." },
];

export function FrontPage() {
  const session = useSession();
  const key = heldKey.useValue();
  const link = (
    <Link className="button" href="/dashboard">
      {session.data?.user || key ? "Dashboard" : "Sign in"}
    </Link>
  );
  return (
    <EntryFrame title="Webhook relay" wide link={link}>
      <HeldClaims except={key?.inboundUrl && key.claimPath} />
      {key?.inboundUrl && key.claimPath ? (
        <NewEndpoint apiKey={key.apiKey} inboundUrl={key.inboundUrl} claimPath={key.claimPath} />
      ) : (
        <>
          <h1>Keep every webhook, even when your server is down</h1>
          <p className="front-lead">
            Give your provider an inbound URL. The relay stores each event, delivers it to your handler, and shows you
            what happened.
          </p>
          <Loaded query={session}>{({ signup_open }) => (signup_open ? <Quickstart /> : <Closed />)}</Loaded>
          <ul className="promises">
            {PROMISES.map(({ icon: Icon, title, text }) => (
              <li key={title}>
                <Icon />
                <h2>{title}</h2>
                <p className="muted">{text}</p>
              </li>
            ))}
          </ul>
        </>
      )}
    </EntryFrame>
  );
}

function Quickstart() {
  const create = useMutation({
    async mutationFn() {
      const made = await publicApi("POST /quickstart");
      holdKey({ apiKey: made.api_key, inboundUrl: made.inbound_url, claimPath: claimPathOf(made.claim_url) });
    },
  });
  return (
    <>
      <div className="row front-action">
        <Button tone="primary" busy={create.isPending} onClick={() => create.mutate()}>
          Create an endpoint <ArrowRight />
        </Button>
        <span className="muted">No sign-up needed. Or, from a terminal:</span>
      </div>
      <ErrorNotice error={create.error} />
      <Copyable text={`curl -X POST ${RELAY_URL}/api/v1/quickstart`} what="command" />
    </>
  );
}

function Closed() {
  return (
    <Notice>
      Sign-up is closed on this relay. <Link href="/dashboard">Sign in to your account</Link>, or ask whoever runs it
      for a claim link.
    </Notice>
  );
}
