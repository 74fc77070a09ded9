import { type Database, upgradedToBlocksAt } from "@anyhook/db";
import type { Relay } from "../relay.ts";

/** It never changes, so each process asks once. */
const upgradedAtMs = new WeakMap<Database, number>();

/**
 * The release before cannot read a block or an only delivery. So none is written for ANYHOOK_ARCHIVE_AFTER after an upgrade from it,
 * during which it can still run beside this one, or in its place.
 */
export async function isPastUpgradeWindow({ db, settings, nowMs }: Relay): Promise<boolean> {
  if (!upgradedAtMs.has(db))
    upgradedAtMs.set(db, (await upgradedToBlocksAt(db))?.getTime() ?? Number.NEGATIVE_INFINITY);
  return nowMs() >= (upgradedAtMs.get(db) as number) + settings.archiveAfterMs;
}
