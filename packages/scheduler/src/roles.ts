export const ROLES = ["ingest", "delivery", "api"] as const;
export type Role = (typeof ROLES)[number];
