import type { PlanName } from "@anyhook/db";

export interface Plan {
  /** The first included. */
  attempts: number;
  retentionDays: number;
  maxTimeoutS: number;
  apps: number;
  destinationsPerApp: number;
  /** For these three, null is no limit. */
  eventsPerMonth: number | null;
  storedBytes: number | null;
  replayedPerDay: number | null;
}

/** How many attempts a delivery gets: its plan's, or fewer where its destination has a shorter schedule. */
export function allowedAttempts(planAttempts: number, retrySchedule: readonly string[] | null | undefined): number {
  return retrySchedule ? Math.min(planAttempts, retrySchedule.length + 1) : planAttempts;
}

/** The plans with the operator's retention. Whatever reads `retentionDays` takes them from here. */
export function plansUnder({ retentionDays = PLANS.scale.retentionDays }: { retentionDays?: number }): typeof PLANS {
  return { ...PLANS, scale: { ...PLANS.scale, retentionDays } };
}

export const PLANS: Record<PlanName, Plan> = {
  free: {
    attempts: 3,
    retentionDays: 7,
    maxTimeoutS: 60,
    apps: 3,
    destinationsPerApp: 2,
    eventsPerMonth: 3000,
    storedBytes: 250e6,
    replayedPerDay: 3000,
  },
  pro: {
    attempts: 6,
    retentionDays: 30,
    maxTimeoutS: 120,
    apps: 25,
    destinationsPerApp: 10,
    eventsPerMonth: 50_000,
    storedBytes: 10e9,
    replayedPerDay: 100_000,
  },
  scale: {
    attempts: 10,
    retentionDays: 90,
    maxTimeoutS: 300,
    apps: 1000,
    destinationsPerApp: 50,
    eventsPerMonth: null,
    storedBytes: null,
    replayedPerDay: null,
  },
};
