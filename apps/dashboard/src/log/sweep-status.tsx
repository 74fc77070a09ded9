import { Button } from "../ui/button.tsx";
import { Time } from "../ui/time.tsx";
import { iso } from "./periods.ts";

interface Props {
  backToMs: number | undefined;
  isLooking: boolean;
  setStopped: (stopped: boolean) => void;
}

/** How far back a search has got, if it has not reached the end. */
export function SweepStatus({ backToMs, isLooking, setStopped }: Props) {
  if (backToMs === undefined) return null;
  return (
    <p className={isLooking ? "row waiting" : "row"}>
      {isLooking && <span className="pulse tone-info" />}
      <span className="muted">
        {isLooking ? "Searching. Looked" : "Stopped. Looked"} back to <Time at={iso(backToMs)} />
      </span>
      <Button tone="link" onClick={() => setStopped(isLooking)}>
        {isLooking ? "Stop" : "Carry on"}
      </Button>
    </p>
  );
}
