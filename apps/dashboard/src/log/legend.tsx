import { formatNumber } from "../ui/format.ts";
import { STANDING_NAMES, STANDINGS, type Standing } from "../ui/status.tsx";
import type { Bucket } from "./queries.ts";

const ALWAYS_SHOWN: Standing[] = ["delivered", "retrying", "failed"];

interface Props {
  buckets: Bucket[];
  standings: Standing[];
  onChange: (standings: Standing[]) => void;
}

/** The chart's key and totals, and the log's filter by status. */
export function Legend({ buckets, standings, onChange }: Props) {
  return (
    <div className="legend">
      <fieldset aria-label="Filter by status">
        {STANDING_NAMES.map((standing) => {
          const total = buckets.reduce((sum, { counts }) => sum + counts[standing], 0);
          const chosen = standings.includes(standing);
          if (total === 0 && !chosen && !ALWAYS_SHOWN.includes(standing)) return null;
          return (
            <button
              key={standing}
              type="button"
              aria-pressed={chosen}
              onClick={() =>
                onChange(chosen ? standings.filter((other) => other !== standing) : [...standings, standing])
              }
            >
              <span className={`swatch tone-${STANDINGS[standing].tone}`} />
              {STANDINGS[standing].label} <strong>{formatNumber(total)}</strong>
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
