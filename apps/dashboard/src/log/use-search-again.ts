import { useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { SEARCH } from "./queries.ts";

/** A search does not repeat itself, so it is begun again once a job has changed what it would find. */
export function useSearchAgainOnceEnded(hasEnded: boolean): void {
  const client = useQueryClient();
  useEffect(() => {
    if (hasEnded) void client.resetQueries({ queryKey: [SEARCH] });
  }, [hasEnded, client]);
}
