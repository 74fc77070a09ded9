import type { Event, TransformTrial } from "@anyhook/sdk/client";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useApi } from "../api/queries.ts";
import { CodeView } from "../event/code-view.tsx";
import { RequestView } from "../event/request-view.tsx";
import { Card } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";
import { Loaded } from "../ui/states.tsx";
import { VerdictBadge } from "./recent-trial.tsx";

interface ArrivedProps {
  events: Event[];
  eventId: string;
  onChoose: (eventId: string) => void;
}

const labelOf = ({ eventType, receivedAt }: Event) =>
  `${new Date(receivedAt).toLocaleString(undefined, { dateStyle: "short", timeStyle: "medium" })} ${eventType ?? ""}`;

export function ArrivedCard({ events, eventId, onChoose }: ArrivedProps) {
  const api = useApi();
  const query = useQuery({
    queryKey: ["event", eventId],
    queryFn: async () => (await api("GET /events/{id}", { params: { id: eventId } })).event,
  });
  const isListed = events.some(({ id }) => id === eventId);
  const picker = (
    <select aria-label="Event" value={eventId} onChange={({ target }) => onChoose(target.value)}>
      {!isListed && <option value={eventId}>{query.data ? labelOf(query.data) : eventId}</option>}
      {events.map((event) => (
        <option key={event.id} value={event.id}>
          {labelOf(event)}
        </option>
      ))}
    </select>
  );
  return (
    <Card title="What arrived" actions={picker} flush>
      <Loaded query={query}>
        {({ inboundHeaders: headers, inboundBody: body, ...event }) =>
          body === null ? (
            <p className="card-footer muted">
              Its body is binary, compressed or over 1 MiB. The event's page shows it.
            </p>
          ) : (
            <RequestView label="The body that arrived" request={{ ...event, headers, body }} />
          )
        }
      </Loaded>
    </Card>
  );
}

export function ResultCard({ trial }: { trial: UseQueryResult<TransformTrial> }) {
  return (
    <Card title="What would be sent" actions={trial.data && <VerdictBadge trial={trial.data} />} flush>
      <Loaded query={trial}>
        {({ request, skipped, error, logs }) => (
          <>
            {request && <RequestView label="The body that would be sent" request={request} />}
            {skipped && <p className="card-footer muted">Nothing. The script skips this event.</p>}
            {error && (
              <div className="card-body">
                <Notice tone="bad">{error}</Notice>
              </div>
            )}
            {logs.length > 0 && (
              <>
                <h3 className="card-footer">Log</h3>
                <CodeView label="The script's log" text={logs.join("\n")} />
              </>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
