import type { App } from "@anyhook/sdk/client";
import { destinationName } from "../apps/destination-name.ts";
import { formatNumber } from "../ui/format.ts";
import { Badge } from "../ui/status.tsx";
import type { DryRun } from "./use-dry-run.ts";

export interface ReplayChoice {
  only_undelivered: boolean;
  destination_id: string | undefined;
}

interface Props {
  /** The app whose destinations can be chosen from. */
  app: App | undefined;
  choice: ReplayChoice;
  onChange: (choice: ReplayChoice) => void;
}

export function ReplayChoices({ app, choice, onChange }: Props) {
  return (
    <>
      <select
        aria-label="What to send"
        value={choice.only_undelivered ? "undelivered" : "all"}
        onChange={(event) => onChange({ ...choice, only_undelivered: event.target.value !== "all" })}
      >
        <option value="undelivered">Undelivered only</option>
        <option value="all">Even if delivered</option>
      </select>
      {app && app.destinations.length > 1 && (
        <select
          aria-label="Replay to"
          value={choice.destination_id ?? ""}
          onChange={(event) => onChange({ ...choice, destination_id: event.target.value || undefined })}
        >
          <option value="">To every destination</option>
          {app.destinations.map((destination) => (
            <option key={destination.id} value={destination.id}>
              To {destinationName(destination)}
            </option>
          ))}
        </select>
      )}
    </>
  );
}

/** How many events each destination would be sent. */
export function DeliveryCounts({ apps, counts, choice }: { apps: App[]; counts: DryRun; choice: ReplayChoice }) {
  const targets = apps
    .flatMap((app) => app.destinations.map((destination) => ({ app, destination })))
    .filter(({ destination }) => destination.id === (choice.destination_id ?? destination.id));
  if (counts.total === undefined || targets.length === 0) return null;
  return (
    <ul className="delivery-counts" aria-label="Events for each destination">
      {targets.map(({ app, destination }) => (
        <li key={destination.id}>
          <strong>{formatNumber(counts.deliveriesTo(destination.id))}</strong> to {destinationName(destination)}
          {apps.length > 1 && <span className="muted"> in {app.name}</span>}{" "}
          {!destination.enabled && <Badge>Paused</Badge>}
        </li>
      ))}
    </ul>
  );
}
