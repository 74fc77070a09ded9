import { jsonFormat } from "../sealing/records.ts";
import { HOUR_MS } from "../units.ts";

export const AUDIT_KEPT_MS = 365 * 24 * HOUR_MS;

export const AUDIT_ACTOR_TYPES = ["key", "person", "admin", "anonymous"] as const;

export interface AuditTarget {
  type: string;
  /** For an event, only the start of its id: enough to find it, and not to name it once it is erased. */
  id: string | null;
  name?: string;
  /** The app's slug at the time. */
  app?: string;
}

export type AuditChanges = Record<string, { from: unknown; to: unknown }>;

/** A stored format. It holds no email, so that deleting a sign-in leaves none here. */
export interface AuditEntry {
  /** Random. It makes a hash of the entry a key, which outlives a change of encryption key. */
  secret: string;
  actor: { type: (typeof AUDIT_ACTOR_TYPES)[number]; id: string | null; name: string | null };
  action: string;
  target: AuditTarget;
  changes: AuditChanges;
  /** False until the change is known to have been made. */
  confirmed: boolean;
}
export const auditRecord = jsonFormat<AuditEntry>("audit");
