import { formatNumber } from "../ui/format.ts";
import { type EventStatus, STATUS_NAMES, STATUSES } from "../ui/status.tsx";
import type { Bucket } from "./queries.ts";

const ALWAYS_SHOWN: EventStatus[] = ["success", "retrying", "failed"];

interface Props {
  buckets: Bucket[];
  statuses: EventStatus[];
  onChange: (statuses: EventStatus[]) => void;
}

/** The chart's key and totals, and the log's filter by status. */
export function Legend({ buckets, statuses, onChange }: Props) {
  return (
    <div className="legend">
      <fieldset aria-label="Filter by status">
        {STATUS_NAMES.map((status) => {
          const total = buckets.reduce((sum, { counts }) => sum + (counts[status] ?? 0), 0);
          const chosen = statuses.includes(status);
          if (total === 0 && !chosen && !ALWAYS_SHOWN.includes(status)) return null;
          return (
            <button
              key={status}
              type="button"
              aria-pressed={chosen}
              onClick={() => onChange(chosen ? statuses.filter((other) => other !== status) : [...statuses, status])}
            >
              <span className={`swatch tone-${STATUSES[status].tone}`} />
              {STATUSES[status].label} <strong>{formatNumber(total)}</strong>
            </button>
          );
        })}
      </fieldset>
      <p className="hint" id="chart-help">
        <span className="for-pointer">Drag across the chart to replay a range</span>
        <span className="for-keyboard">Arrows move, Shift + arrows select, Esc clears</span>
      </p>
    </div>
  );
}
