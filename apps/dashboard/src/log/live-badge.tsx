import type { UseQueryResult } from "@tanstack/react-query";
import { useEffect, useState } from "react";

const LATE_MS = 5000;

/** Says "Live" only while the log's refreshes are being answered. */
export function LiveBadge({ query }: { query: Pick<UseQueryResult, "isFetching" | "failureCount" | "error"> }) {
  const { isFetching, failureCount, error } = query;
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    if (!isFetching) return setLate(false);
    const timer = setTimeout(() => setLate(true), LATE_MS);
    return () => clearTimeout(timer);
  }, [isFetching]);
  const isLive = !isLate && failureCount === 0 && !error;
  return (
    <span className="live muted" role="status">
      <span className={isLive ? "pulse tone-good" : "pulse tone-warn"} />
      {isLive ? "Live" : "Not updating"}
    </span>
  );
}
