const STEPS = [
  [
    "The destination goes down",
    "Test events arrive and are stored, while a built-in practice destination answers 503.",
  ],
  ["The relay retries", "The events wait in the same storage and retry path as real ones, on a shorter schedule."],
  ["Everything arrives", "The destination comes back, the retries land, and the log says how many got through."],
];

export function DrillSteps({ current }: { current?: number }) {
  return (
    <ol className="tiles steps">
      {STEPS.map(([title, text], index) => (
        <li key={title} className="tile" aria-current={index === current ? "step" : undefined}>
          <h2>{title}</h2>
          <p className="muted">{text}</p>
        </li>
      ))}
    </ol>
  );
}
