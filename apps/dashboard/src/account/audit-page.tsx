import type { AuditEntry } from "@anyhook/sdk/client";
import { useInfiniteQuery, useMutation } from "@tanstack/react-query";
import { ScrollText, ShieldCheck } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { useApi } from "../api/queries.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/form.tsx";
import { countOf } from "../ui/format.ts";
import { Page } from "../ui/layout.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Badge } from "../ui/status.tsx";
import { Time } from "../ui/time.tsx";

const SUBJECTS = {
  "": "Everything",
  app: "Apps",
  destination: "Destinations",
  event: "Single events",
  replay: "Range replays",
  erasure: "Erasures",
  alert_channel: "Alert channels",
  api_key: "API keys",
  member: "Members",
  invitation: "Invitations",
  account: "The account",
};

function actorName({ type, name }: AuditEntry["actor"]): string {
  if (type === "key") return `Key ${name}`;
  if (type === "person") return name ?? "A deleted sign-in";
  return { admin: "The relay's operator", anonymous: "Someone not signed in", unknown: "A damaged entry" }[type];
}

export function AuditPage() {
  const api = useApi();
  const [action, setAction] = useState("");
  const [actor, setActor] = useState<AuditEntry["actor"]>();
  const query = useInfiniteQuery({
    queryKey: ["audit", action, actor?.id],
    queryFn: ({ pageParam: cursor }) =>
      api("GET /audit", { query: { action, actor_id: actor?.id ?? undefined, cursor } }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages.flatMap(({ entries }) => entries),
  });
  const verify = useMutation({
    async mutationFn() {
      let verdict = await api("GET /audit/verify");
      while (verdict.intact && verdict.next_cursor) {
        const next = await api("GET /audit/verify", { query: { cursor: verdict.next_cursor } });
        verdict = { ...next, entries: verdict.entries + next.entries };
      }
      return verdict;
    },
  });
  const verdict = verify.data;
  const actions = (
    <Button icon={ShieldCheck} busy={verify.isPending} onClick={() => verify.mutate()}>
      Verify
    </Button>
  );
  return (
    <Page title="Audit" lead="Every change, replay and erasure of the last year." actions={actions}>
      <ErrorNotice error={verify.error} />
      {verdict?.intact && (
        <Notice tone="good">The log is intact: {verdict.entries} checked, and none was edited or removed.</Notice>
      )}
      {verdict && !verdict.intact && (
        <Notice tone="bad">
          The log was changed in the database.{" "}
          {verdict.broken_at === "end"
            ? "Its latest entries are missing."
            : `It breaks at ${verdict.broken_at}, after ${countOf(verdict.entries, "whole record")}.`}
        </Notice>
      )}
      <div className="row">
        <Select name="action" label="About" value={action} onChange={(event) => setAction(event.target.value)}>
          {Object.entries(SUBJECTS).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
      </div>
      {actor && (
        <Notice action={<Button onClick={() => setActor(undefined)}>Show everyone</Button>}>
          Only by {actorName(actor)}.
        </Notice>
      )}
      <div className="card">
        <Loaded query={query}>
          {(entries) =>
            entries.length === 0 ? (
              <Empty icon={ScrollText} title="No entries">
                <p className="muted">Nothing of this kind has been changed.</p>
              </Empty>
            ) : (
              <ul className="people">
                {entries.map((entry) => (
                  <Entry key={entry.id} {...entry} onActor={setActor} />
                ))}
              </ul>
            )
          }
        </Loaded>
      </div>
      {query.hasNextPage && (
        <div>
          <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
            Show older
          </Button>
        </div>
      )}
    </Page>
  );
}

const shown = (value: unknown) => (value === null ? "none" : typeof value === "string" ? value : JSON.stringify(value));

function Entry({
  at,
  actor,
  action,
  target,
  changes,
  confirmed,
  onActor,
}: AuditEntry & { onActor(actor: AuditEntry["actor"]): void }) {
  const changed = Object.entries(changes);
  return (
    <li>
      <div>
        <strong>{action}</strong>{" "}
        {target.type === "event" && target.id ? (
          <Link href={`/dashboard/events/${target.id}`}>this event</Link>
        ) : (
          target.name
        )}
        {target.app && target.type !== "app" && <span className="muted"> in {target.app}</span>}{" "}
        {!confirmed && <Badge tone="warn">Outcome unknown</Badge>}
        <p className="muted">
          {actor.id ? (
            <Button tone="link" title="Show only theirs" onClick={() => onActor(actor)}>
              {actorName(actor)}
            </Button>
          ) : (
            actorName(actor)
          )}{" "}
          · <Time at={at} />
        </p>
        {changed.length > 0 && (
          <details className="more" open={changed.length <= 3}>
            <summary>{countOf(changed.length, "field")}</summary>
            {changed.map(([field, { from, to }]) => (
              <p key={field} className="mono">
                {field}: {from !== null && `${shown(from)} → `}
                {shown(to)}
              </p>
            ))}
          </details>
        )}
      </div>
    </li>
  );
}
