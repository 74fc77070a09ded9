import type { Access } from "@anyhook/sdk/client";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useApi } from "../api/queries.ts";

export type Rung = Access["rung"];

/** Lowest first, each with what it adds. */
export const LADDER: Record<Rung, { name: string; adds: string }> = {
  monitor: { name: "Monitor", adds: "statuses and settings only" },
  read: { name: "Read", adds: "also events' contents" },
  operate: { name: "Operate", adds: "also replay, pause and listen" },
  configure: { name: "Configure", adds: "also change apps, and erase" },
  write: { name: "Write", adds: "also keys, members and audit" },
};
export const RUNGS = Object.keys(LADDER) as Rung[];

export function useAccess() {
  const api = useApi();
  // A change and a refusal both reload it, so the many components that ask need not.
  return useQuery({ queryKey: ["access"], queryFn: () => api("GET /access"), refetchOnMount: false });
}

/** For hiding what the relay would refuse. `wholeAccount` also needs no limit to apps. */
export function useCan(): (rung: Rung, wholeAccount?: boolean) => boolean {
  const access = useAccess().data;
  return (rung, wholeAccount) =>
    access !== undefined && RUNGS.indexOf(access.rung) >= RUNGS.indexOf(rung) && !(wholeAccount && access.apps);
}

export function Needs({ rung, wholeAccount, children }: { rung: Rung; wholeAccount?: boolean; children: ReactNode }) {
  return useCan()(rung, wholeAccount) ? children : null;
}
