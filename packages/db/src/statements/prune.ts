import type { Database } from "../database.ts";
import { scalarOf } from "./call.ts";
import type { Quotas } from "./usage.ts";

// Each does one bounded step, and says whether it found anything to do.

export const retireDestination = (db: Database, destinationId: string | null, batchRows: number) =>
  scalarOf<boolean>(db, "select retire_destination($1, $2, $3)", [destinationId, batchRows, db.now()]);

export const pruneTenants = (db: Database, batchRows: number) =>
  scalarOf<boolean>(db, "select prune_tenants($1, $2)", [batchRows, db.now()]);

export const pruneApp = (db: Database, quotas: Quotas, batchRows: number) =>
  scalarOf<boolean>(db, "select prune_app($1, $2, $3)", [JSON.stringify(quotas), batchRows, db.now()]);

export const failHeld = (db: Database, quotas: Quotas, batchRows: number) =>
  scalarOf<boolean>(db, "select fail_held($1, $2, $3)", [JSON.stringify(quotas), batchRows, db.now()]);
