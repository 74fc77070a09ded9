import type { PlanName } from "@anyhook/db";

export interface Plan {
  /** The first included. */
  attempts: number;
  retentionDays: number;
  maxTimeoutS: number;
  apps: number;
  destinationsPerApp: number;
}

export const PLANS: Record<PlanName, Plan> = {
  free: { attempts: 3, retentionDays: 7, maxTimeoutS: 60, apps: 3, destinationsPerApp: 2 },
  pro: { attempts: 6, retentionDays: 30, maxTimeoutS: 120, apps: 25, destinationsPerApp: 10 },
  scale: { attempts: 10, retentionDays: 90, maxTimeoutS: 300, apps: 1000, destinationsPerApp: 50 },
};
