// Each link is a hash of the link before, keyed by its own entry. chain_audit_entry.sql makes them; this checks them.
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { type AuditRow, chainAuditEntry, chainedEntries, findAuditChain, unchainedEntries } from "@anyhook/db";
import { letOthersRun } from "@anyhook/providers";
import type { Relay } from "../relay.ts";
import { unlessUnopenable } from "../sealing/keyring.ts";
import { HOUR_MS } from "../units.ts";
import { AUDIT_KEPT_MS, type AuditEntry, auditRecord } from "./entry.ts";

/** No request takes this long, so an entry that is still outside the chain was left by one that died. */
const ABANDONED_AFTER_MS = HOUR_MS / 6;
// Together these keep one call under the 50 statements of the Workers free plan.
const MAX_ADOPTED_ENTRIES = 10;
const VERIFY_PAGES = 25;
const PAGE_ENTRIES = 1000;
const HASH_BYTES = 32;

type Place = Pick<AuditRow, "seq" | "link"> & { storedAt: Date | null };

const sha256 = (...parts: (Uint8Array | string)[]) =>
  parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest();
const keyOf = (entry: AuditEntry) => sha256(JSON.stringify(entry));
const same = (hash: Buffer, stored: Uint8Array | null) => stored !== null && hash.equals(stored);

/** Null if the row is not as the relay wrote it. */
export function openAuditEntry({ keyring }: Relay, row: AuditRow): AuditEntry | null {
  const entry = unlessUnopenable(() => auditRecord.open(keyring, row.tenantId, row.id, row.sealed));
  return entry?.action === row.action && entry.actor.id === row.actorId ? entry : null;
}

export function addToChain({ db, keyring }: Relay, tenantId: string, id: string, entry: AuditEntry): Promise<void> {
  return chainAuditEntry(db, { tenantId, id, sealed: auditRecord.seal(keyring, tenantId, id, entry) }, keyOf(entry));
}

/** Chains the entries that were abandoned. Gives the id of one that the relay did not write. */
async function adoptAbandoned(relay: Relay, tenantId: string): Promise<string | null> {
  for (const row of await unchainedEntries(relay.db, tenantId, MAX_ADOPTED_ENTRIES)) {
    const entry = openAuditEntry(relay, row);
    if (!entry || entry.confirmed) return row.id;
    if (row.storedAt.getTime() < relay.nowMs() - ABANDONED_AFTER_MS) await addToChain(relay, tenantId, row.id, entry);
  }
  return null;
}

/** `endProof` is what the entry before left, if that entry is still there to tell. */
function follows(before: Place, endProof: Buffer | null, row: AuditRow, key: Buffer): boolean {
  const place = `${row.seq} ${before.storedAt?.getTime() ?? 0} ${row.storedAt.getTime()}`;
  const secondHalf = endProof ? sha256(key, endProof) : (row.link?.subarray(HASH_BYTES) ?? new Uint8Array());
  return same(Buffer.concat([sha256(key, before.link ?? "", place), secondHalf]), row.link);
}

export interface ChainVerdict {
  /** How many entries were found whole. */
  entries: number;
  /** The entry that was edited, or that follows a gap, or `end` where the latest are missing. */
  brokenAt: string | null;
  head: string | null;
  /** The place to carry on from, where the chain is too long for one call. */
  cursor?: number;
}

export async function verifyChain(relay: Relay, tenantId: string, cursor?: number): Promise<ChainVerdict> {
  const { db } = relay;
  const forgedId = await adoptAbandoned(relay, tenantId);
  const chain = await findAuditChain(db, tenantId);
  if (!chain) {
    const [orphan] = await chainedEntries(db, tenantId, 0, 1);
    // The account's first entry may have been chained between the two reads.
    if (orphan && (await findAuditChain(db, tenantId))) return verifyChain(relay, tenantId);
    return { entries: 0, brokenAt: orphan ? "end" : forgedId, head: null };
  }

  let entries = 0;
  const head = chain.link && `${chain.seq}:${Buffer.from(chain.link).toString("hex", 0, HASH_BYTES)}`;
  const broken = async (brokenAt: string): Promise<ChainVerdict> => {
    const wasPrunedMeanwhile = (await findAuditChain(db, tenantId))?.prunedSeq !== chain.prunedSeq;
    return wasPrunedMeanwhile ? verifyChain(relay, tenantId, cursor) : { entries, brokenAt, head };
  };

  let last: Place = { seq: chain.prunedSeq, link: chain.prunedLink, storedAt: chain.prunedStoredAt };
  // The hour allows for a database whose clock is ahead of this one.
  const wasPrunedEarly = (last.storedAt?.getTime() ?? 0) > relay.nowMs() - AUDIT_KEPT_MS + HOUR_MS;
  let endProof: Buffer | null = null;
  const [atCursor] = cursor && cursor > chain.prunedSeq ? await chainedEntries(db, tenantId, cursor - 1, 1) : [];
  const cursorEntry = atCursor && openAuditEntry(relay, atCursor);
  if (atCursor && cursorEntry) [last, endProof] = [atCursor, sha256(keyOf(cursorEntry), atCursor.link ?? "")];

  for (let page = 0; (last.seq ?? 0) < chain.seq; page++) {
    if (page === VERIFY_PAGES) return { entries, brokenAt: forgedId, head, cursor: last.seq ?? 0 };
    const rows = await chainedEntries(db, tenantId, last.seq ?? 0, Math.min(PAGE_ENTRIES, chain.seq - (last.seq ?? 0)));
    if (rows.length === 0) break;
    for (const row of rows) {
      const entry = openAuditEntry(relay, row);
      const key = entry && keyOf(entry);
      if (!key || wasPrunedEarly || !follows(last, endProof, row, key)) return broken(row.id);
      endProof = sha256(key, row.link ?? "");
      last = row;
      entries += 1;
    }
    await letOthersRun();
  }
  const isEndProven = endProof ? same(endProof, chain.endProof) : chain.seq === chain.prunedSeq;
  const isWhole = isEndProven && !wasPrunedEarly && last.seq === chain.seq && (chain.highestSeq ?? 0) <= chain.seq;
  return isWhole ? { entries, brokenAt: forgedId, head } : broken("end");
}
