import { setTimeout as sleep } from "node:timers/promises";
import {
  blockKeys,
  holdSealingKeys,
  type Replacement,
  type RowKey,
  readPassOutlook,
  replaceEnvelopes,
  retireSealingKeys,
  type ScannedRow,
  SEALED_COLUMNS,
  type SealedColumn,
  scanEnvelopes,
} from "@anyhook/db";
import { BLOCKS_AT_ONCE, rewriteBlocks } from "../bodies/rewrite.ts";
import { idBoundary } from "../ids.ts";
import type { Relay } from "../relay.ts";
import { MIB, SECOND_MS } from "../units.ts";
import { headerOf, UnopenableError } from "./keyring.ts";
import { attemptRowId, placeOf } from "./records.ts";

const RESEAL_STEP_ROWS = 1000;
/** Small enough for a Worker, which holds each envelope several times over as hex. */
export const RESEAL_STEP_BYTES = 2 * MIB;
const BUSY_BLOCK_WAIT_MS = 200;
const SPOOL_DRAIN_WAIT_MS = 5 * SECOND_MS;
/** How often a process says which keys it still writes under. */
export const KEY_HOLD_INTERVAL_MS = 10 * SECOND_MS;
/** Long enough that one missed report does not free a key. */
export const KEY_HOLD_MS = 3 * KEY_HOLD_INTERVAL_MS;

/** How far one look at every envelope has come. The caller keeps it between steps. */
export interface Pass {
  /** By the database's clock. */
  startedAtMs: number;
  estimatedRows: number;
  column: number;
  after: RowKey;
  checked: number;
  resealed: number;
  unopenable: number;
}

export interface Unopenable {
  table: string;
  id: string;
  cause: string;
}

export type ResealStep =
  /** With no pass, the next step starts one. */
  | { state: "running"; pass: Pass | null; resealed: number; unopenable: Unopenable[] }
  | { state: "waiting"; on: "old_key" | "spool"; waitMs: number }
  /** Blocked: all that is left under other keys cannot be opened. */
  | { state: "done" | "blocked" };

const FIRST_ROW: RowKey = { id: idBoundary(0), number: 0 };
const firstKeyId = ({ keyring }: Relay) => keyring.keyIds[0] as string;
const hasSpooled = async ({ spool }: Relay) => ((await spool?.depth())?.events ?? 0) > 0;

/** Tells a reseal, wherever it runs, which keys this process may still write under: its first, and any in its spool. */
export async function holdKeys(relay: Relay): Promise<void> {
  const keyIds = (await hasSpooled(relay)) ? relay.keyring.keyIds : [firstKeyId(relay)];
  await holdSealingKeys(relay.db, keyIds, KEY_HOLD_MS);
}

/** A pass proves something only if nothing can be written under an old key once it has begun. */
async function startPass(relay: Relay): Promise<ResealStep> {
  if (await hasSpooled(relay)) return { state: "waiting", on: "spool", waitMs: SPOOL_DRAIN_WAIT_MS };
  const { now, othersHeldUntil, rows } = await readPassOutlook(relay.db, firstKeyId(relay));
  if (othersHeldUntil)
    return { state: "waiting", on: "old_key", waitMs: othersHeldUntil.getTime() - now.getTime() + 1 };

  const counts = { checked: 0, resealed: 0, unopenable: 0 };
  const pass = { startedAtMs: now.getTime(), estimatedRows: rows, column: 0, after: FIRST_ROW, ...counts };
  return { state: "running", pass, resealed: 0, unopenable: [] };
}

function placeOfRow({ kind }: SealedColumn, { id, tenantId, attempt }: ScannedRow) {
  if (!attempt) return placeOf(kind, tenantId ?? "", id);
  const [deliveryId, destinationId, number] = attempt;
  return placeOf(kind, tenantId ?? "", attemptRowId({ deliveryId, destinationId, number }));
}

async function continuePass({ db, keyring }: Relay, pass: Pass, column: SealedColumn): Promise<ResealStep> {
  const bounds = { after: pass.after, maxRows: RESEAL_STEP_ROWS, maxBytes: RESEAL_STEP_BYTES };
  const rows = await scanEnvelopes(db, column, keyring.firstKeyMark, bounds);
  const replacements: Replacement[] = [];
  const unopenable: Unopenable[] = [];
  for (const row of rows) {
    const { id, number, sealed } = row;
    if (!sealed) continue;
    try {
      const place = placeOfRow(column, row);
      replacements.push({ id, number, oldHeader: headerOf(sealed), sealed: keyring.reseal(place, sealed) });
    } catch (error) {
      if (!(error instanceof UnopenableError)) throw error;
      unopenable.push({ table: column.table, id, cause: error.message });
    }
  }
  const resealed = replacements.length > 0 ? await replaceEnvelopes(db, column, replacements) : 0;

  return advance(pass, rows, { resealed, unopenable, isComplete: resealed === replacements.length });
}

/** Blocks come after the columns. They are rewritten whole, as they may be in the bucket. */
async function continueWithBlocks(relay: Relay, pass: Pass): Promise<ResealStep> {
  const scanned = await blockKeys(relay.db, pass.after.id, RESEAL_STEP_ROWS);
  const ids = scanned.flatMap(({ id, keyId }) => (keyId === firstKeyId(relay) ? [] : id));
  const [taken, nextId] = [ids.slice(0, BLOCKS_AT_ONCE), ids[BLOCKS_AT_ONCE]];
  const { busyIds, unopenable } = await rewriteBlocks(relay, taken);
  if (busyIds.length > 0) await sleep(BUSY_BLOCK_WAIT_MS);
  const rows = scanned.filter(({ id }) => !nextId || id < nextId).map(({ id }) => ({ id, number: 0 }));
  return advance(pass, rows, {
    resealed: taken.length - busyIds.length - unopenable.length,
    unopenable: unopenable.map((block) => ({ table: "blocks", ...block })),
    isComplete: busyIds.length === 0,
  });
}

function advance(
  pass: Pass,
  rows: RowKey[],
  { resealed, unopenable, isComplete }: { resealed: number; unopenable: Unopenable[]; isComplete: boolean },
): ResealStep {
  const next = { ...pass, resealed: pass.resealed + resealed };
  // A row that was changed or locked meanwhile is read again by the next step.
  if (isComplete) {
    const last = rows.at(-1);
    next.after = last ? { id: last.id, number: last.number } : FIRST_ROW;
    next.column += last ? 0 : 1;
    next.checked += rows.length;
    next.unopenable += unopenable.length;
  }
  return { state: "running", pass: next, resealed, unopenable };
}

async function endPass(relay: Relay, pass: Pass, ignoreUnopenable: boolean): Promise<ResealStep> {
  if (pass.resealed > 0 || (await hasSpooled(relay)))
    return { state: "running", pass: null, resealed: 0, unopenable: [] };
  if (pass.unopenable > 0 && !ignoreUnopenable) return { state: "blocked" };
  if (!(await retireSealingKeys(relay.db, firstKeyId(relay), new Date(pass.startedAtMs)))) return startPass(relay);
  relay.log.info({ keyId: firstKeyId(relay), unopenable: pass.unopenable }, "resealed: no other key is needed");
  return { state: "done" };
}

/** One bounded step of moving every envelope to the first key. Other keys are retired after a pass that found none. */
export function stepReseal(relay: Relay, pass: Pass | null, ignoreUnopenable: boolean): Promise<ResealStep> {
  if (!pass) return startPass(relay);
  const column = SEALED_COLUMNS[pass.column];
  if (column) return continuePass(relay, pass, column);
  return pass.column === SEALED_COLUMNS.length
    ? continueWithBlocks(relay, pass)
    : endPass(relay, pass, ignoreUnopenable);
}
