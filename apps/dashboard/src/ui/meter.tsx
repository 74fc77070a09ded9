import type { Tone } from "./status.tsx";

interface Props {
  label: string;
  total: number;
  parts: Partial<Record<Tone, number>>;
}

export function Meter({ label, total, parts }: Props) {
  const sum = Object.values(parts).reduce((sum, part) => sum + part, 0);
  return (
    <div
      className="meter"
      role="progressbar"
      aria-label={label}
      aria-valuemax={total}
      aria-valuenow={Math.min(sum, total)}
    >
      {Object.entries(parts).map(([tone, part]) => (
        <span key={tone} className={`tone-${tone}`} style={{ width: `${(100 * part) / Math.max(total, 1)}%` }} />
      ))}
    </div>
  );
}
