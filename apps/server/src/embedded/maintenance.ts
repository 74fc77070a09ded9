import { MIB } from "@anyhook/core";
import type { Driver } from "@anyhook/db";

/** A table is vacuumed once this many rows, and a fifth of all it has, have changed. */
const EMBEDDED_VACUUM_ROWS = 2000;
/** Bounds the log that a start after a crash must replay. */
const EMBEDDED_CHECKPOINT_BYTES = 32 * MIB;

/** What Postgres's background processes would do, which PGlite has none of. */
export async function maintainEmbedded(driver: Driver): Promise<void> {
  // A vacuum reads every index of its table while all else waits, so a large table has one less often.
  const untidy = await driver.query(
    `select relid::regclass::text from pg_stat_user_tables
     where greatest(n_dead_tup, n_mod_since_analyze) > $1 + n_live_tup / 5`,
    [EMBEDDED_VACUUM_ROWS],
  );
  for (const [table] of untidy.rows) await driver.query(`vacuum (analyze) ${table}`);

  const behind = await driver.query("select from pg_control_checkpoint() where pg_current_wal_lsn() - redo_lsn > $1", [
    EMBEDDED_CHECKPOINT_BYTES,
  ]);
  if (behind.rows.length > 0) await driver.query("checkpoint");
}
