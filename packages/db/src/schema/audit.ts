import { sql } from "drizzle-orm";
import { index, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { bytes, instant } from "./columns.ts";

// Neither table has a foreign key, as an account's first entry is written before the account.

/** An entry is stored before its change is made. Afterwards it gets its place in the chain, `seq`, and its `link`. */
export const auditEntries = pgTable(
  "audit_entries",
  {
    id: uuid("id").primaryKey(),
    tenantId: uuid("tenant_id").notNull(),
    /** These two repeat what is sealed, for filtering. */
    action: text("action").notNull(),
    actorId: uuid("actor_id"),
    sealed: bytes("sealed").notNull(),
    /** When it was last written. It never falls along a chain, so pruning takes a chain's start. */
    storedAt: instant("stored_at").notNull(),
    seq: integer("seq"),
    link: bytes("link"),
  },
  (table) => [
    index("audit_entries_by_tenant").on(table.tenantId, table.id),
    index("audit_entries_in_chain").on(table.tenantId, table.seq),
    index("audit_entries_by_age").on(table.storedAt),
    index("audit_entries_unchained").on(table.tenantId).where(sql`seq is null`),
  ],
);

/** The two ends of an account's chain: its latest entry, and the last that was pruned. */
export const auditChains = pgTable("audit_chains", {
  tenantId: uuid("tenant_id").primaryKey(),
  seq: integer("seq").notNull().default(0),
  link: bytes("link"),
  storedAt: instant("stored_at"),
  /** Shows that the latest entry is the latest. No entry holds it, so a chain cannot be cut back to an earlier one. */
  endProof: bytes("end_proof"),
  prunedSeq: integer("pruned_seq").notNull().default(0),
  prunedLink: bytes("pruned_link"),
  prunedStoredAt: instant("pruned_stored_at"),
});
