// One look through a provider's log, from its newest page back to where the last look ended.
import { type ConnectionRow, findReceipts } from "@anyhook/db";
import { ProviderError } from "../connect/provider-api.ts";
import { pastLimit } from "../errors.ts";
import { LONGEST_LOOK_BACK_MS, receiptFor } from "../ingest/receipt.ts";
import { HOUR_MS, MIB, SECOND_MS } from "../units.ts";
import { type Link, note } from "./link.ts";
import type { LogEntry } from "./provider-log.ts";
import { type Missing, recover } from "./recover.ts";
import { resubscribed, takenSinceMs } from "./subscribed.ts";

/** A row may be listed this long after its event. Reading that far behind spares reading each page twice. */
export const LISTED_WITHIN_MS = 10 * 60 * SECOND_MS;
/** A round's last page is filled up with older rows, this far back. That costs no read, and finds even later ones. */
const OVERLAP_MS = 6 * HOUR_MS;
/** A log is only roughly in order, so a round ends once this many rows in a row are from before it. */
const OLD_ROWS_TO_STOP = 3;
/** Where the log does not say how sending went, a younger event may simply be on its way. */
const IN_FLIGHT_MS = 5 * SECOND_MS;
/** An event that the provider has yet to try is left to it for this long. */
const LONGEST_PENDING_MS = HOUR_MS;
/** If the relay's clock is further ahead than this, the provider's decides how far the log has been read. */
const CLOCKS_AGREE_WITHIN_MS = 60 * SECOND_MS;
/** A million events. It ends a round whose pages lead in a circle. */
const MAX_PAGES = 10_000;
/** A step starts no more requests after either of these, so that it keeps to its lease and a Worker's subrequests. */
const STEP = { fetches: 15, ms: 3 * SECOND_MS };
/** One commit, small enough for a Worker's memory. */
const COMMIT_BYTES = 2 * MIB;

/** It is kept in the job's state between steps, and its functions change it in place. */
export interface Round {
  startedAtMs: number;
  /** Pages are read back to `fromMs`, and their rows count from `sinceMs` to `untilMs`. */
  fromMs: number;
  sinceMs: number;
  untilMs: number;
  /** A person gave `since`, as after restoring a backup, so an event that the provider calls delivered is not waited for. */
  doubtsProvider: boolean;
  /** The position stays before this, as something from then on is not known yet. */
  knownUpToMs: number;
  cursor?: string;
  pageSize?: number;
  pages: number;
  hasReadLog: boolean;
  /** Missing events whose requests are still to be fetched. */
  toFetch: { receipt: string; reference: string }[];
  webhook: "unread" | "wanted" | "read";
  /** What is wrong with the webhook. */
  problem: string | null;
  /** How many events were new since the last round, and how many were missing. */
  newEvents: number;
  missing: number;
}

export interface Counts {
  checked: number;
  recovered: number;
  unrecoverable?: number;
}

/** Providers give times in whole seconds. */
const wholeSecond = (ms: number) => Math.floor(ms / SECOND_MS) * SECOND_MS;

/** A round that a person has `asked` for reads up to this moment. */
export function newRound(connection: ConnectionRow, nowMs: number, asked?: { sinceMs?: number }): Round {
  const oldestMs = wholeSecond(Math.max(connection.connectedAt.getTime(), nowMs - LONGEST_LOOK_BACK_MS));
  const fromMs = Math.max(wholeSecond(asked?.sinceMs ?? connection.settledUpTo.getTime()), oldestMs);
  const doubtsProvider = asked?.sinceMs !== undefined;
  const untilMs = asked ? nowMs : nowMs - LISTED_WITHIN_MS;
  return {
    ...{ startedAtMs: nowMs, fromMs, untilMs, knownUpToMs: untilMs, doubtsProvider },
    sinceMs: doubtsProvider ? fromMs : Math.max(fromMs - OVERLAP_MS, oldestMs),
    webhook: asked || connection.error ? "wanted" : "unread",
    ...{ pages: 0, hasReadLog: untilMs < fromMs, toFetch: [], problem: null, newEvents: 0, missing: 0 },
  };
}

/** Learns which types the webhook takes. Returns what is wrong with it, if anything, which it has also alerted. */
export async function readWebhook(link: Link): Promise<string | null> {
  const { relay, connection, registration, webhooks, api } = link;
  const webhook = await webhooks.read(registration.id);
  if (webhook?.events.length)
    connection.subscribed = resubscribed(connection.subscribed, webhook.events, relay.nowMs());
  const state = webhook ? "is disabled" : "has been deleted, or the key can no longer see it";
  const error = webhook?.enabled ? null : `The webhook at ${api.connector.title} ${state}. Connect again to mend it.`;
  await note(link, { subscribed: connection.subscribed, ...(error && { error, isBroken: true }) });
  return error;
}

async function checkWebhook(link: Link, round: Round): Promise<void> {
  round.problem = await readWebhook(link);
  round.webhook = "read";
}

/** False where the app has been changed meanwhile, so that the next step must try again. */
async function store(link: Link, missing: Missing[], counts: Counts): Promise<boolean> {
  const { recovered, unrecoverable, refusal } = await recover(link, missing);
  counts.recovered += recovered;
  if (unrecoverable > 0) counts.unrecoverable = (counts.unrecoverable ?? 0) + unrecoverable;
  if (refusal && refusal !== "stale_route") throw pastLimit(refusal);
  return !refusal;
}

async function storeInCommits(link: Link, missing: Missing[], counts: Counts): Promise<boolean> {
  let [start, bytes] = [0, 0];
  for (const [index, { request }] of missing.entries()) {
    bytes += request?.body.length ?? 0;
    if (bytes < COMMIT_BYTES && index < missing.length - 1) continue;
    if (!(await store(link, missing.slice(start, index + 1), counts))) return false;
    [start, bytes] = [index + 1, 0];
  }
  return true;
}

/** The entries that never reached the app, oldest first and each event once. */
async function unreceived({ relay, route, connection, registration }: Link, round: Round, entries: LogEntry[]) {
  // Around the time of connecting, an event may have arrived before receipts were kept. From then on, the provider's
  // word proves nothing: where DNS is wrong, another server may have said 200.
  const trustedUntilMs = connection.connectedAt.getTime() + (round.doubtsProvider ? 0 : CLOCKS_AGREE_WITHIN_MS);
  const isTrusted = ({ outcome, atMs }: LogEntry) => outcome === "delivered" && atMs < trustedUntilMs;
  const delivered = new Set(entries.filter(isTrusted).map(({ id }) => id));
  const doubted = new Map(
    entries
      .filter(({ id }) => !delivered.has(id))
      .reverse()
      .map((entry) => [receiptFor(route.config, registration.provider, entry.id), entry]),
  );
  const received = doubted.size > 0 ? await findReceipts(relay.db, [...doubted.keys()]) : new Set();
  return [...doubted].filter(([receipt]) => !received.has(receipt)).map(([receipt, entry]) => ({ ...entry, receipt }));
}

async function askForPage({ api, log, connection, registration, webhooks }: Link, round: Round) {
  const { sinceMs, untilMs, cursor, pageSize = log.largestPage } = round;
  const webhook = { webhookId: registration.id, webhookPath: webhooks.pathOf(registration.id) };
  try {
    const types = Object.keys(connection.subscribed);
    const page = await log.page(api, { ...webhook, sinceMs, untilMs, types, pageSize, cursor });
    if (page.entries.some(({ id, atMs }) => !id || !(atMs > 0))) throw api.unexpected();
    if (page.cursor && (page.cursor === cursor || round.pages >= MAX_PAGES)) throw api.unexpected();
    return page;
  } catch (error) {
    if (!(error instanceof ProviderError && error.reason === "too_large" && pageSize > 1)) throw error;
    round.pageSize = Math.ceil(pageSize / 10);
    return null;
  }
}

function mayStillCome({ doubtsProvider }: Round, { outcome, atMs }: LogEntry, nowMs: number): boolean {
  if (outcome === "pending") return nowMs - atMs < LONGEST_PENDING_MS;
  // It may be in the spool of another process.
  return outcome === "delivered" && !doubtsProvider && nowMs - atMs < LISTED_WITHIN_MS;
}

/** Recovers what one page holds, and moves on to the next. Returns a wait where the same page must be read again. */
async function readPage(link: Link, round: Round, counts: Counts): Promise<number> {
  const { relay, connection, log } = link;
  const page = await askForPage(link, round);
  if (!page) return 0;
  const providerNowMs = Date.parse(page.answer.header("date") ?? "");
  if (providerNowMs < round.startedAtMs - CLOCKS_AGREE_WITHIN_MS)
    round.knownUpToMs = Math.min(round.knownUpToMs, providerNowMs - LISTED_WITHIN_MS);

  const wasSent = ({ type, atMs }: LogEntry) =>
    atMs >= round.sinceMs && (!log.isOfAccount || atMs >= wholeSecond(takenSinceMs(connection.subscribed, type)));
  const entries = page.entries.filter(wasSent);
  const absent = await unreceived(link, round, entries);
  // Its owner may have disabled the webhook, or changed its types.
  if (absent.length > 0 && round.webhook !== "read") await checkWebhook(link, round);

  const nowMs = relay.nowMs();
  const landedInMs = round.untilMs + IN_FLIGHT_MS - nowMs;
  const mayBeInFlight = ({ outcome, atMs }: LogEntry) =>
    outcome === "unknown" && atMs >= wholeSecond(nowMs - IN_FLIGHT_MS);
  if (landedInMs > 0 && absent.some(mayBeInFlight)) return landedInMs;
  const pending = absent.filter((entry) => mayStillCome(round, entry, nowMs));
  round.knownUpToMs = Math.min(round.knownUpToMs, ...pending.map(({ atMs }) => atMs));

  const missing = absent.filter((entry) => wasSent(entry) && !pending.includes(entry));
  round.missing += missing.length;
  const inHand = missing.flatMap(({ receipt, request }) => (typeof request === "string" ? [] : { receipt, request }));
  if (!(await storeInCommits(link, inHand, counts))) return 0;
  round.toFetch = missing.flatMap(({ receipt, request }) =>
    typeof request === "string" ? { receipt, reference: request } : [],
  );

  counts.checked += entries.length;
  round.newEvents += entries.filter(({ atMs }) => atMs >= round.fromMs).length;
  const last = page.entries.slice(-OLD_ROWS_TO_STOP);
  round.hasReadLog = !page.cursor || (last.length > 0 && last.every(({ atMs }) => atMs < round.fromMs));
  round.cursor = page.cursor;
  round.pages += 1;
  return 0;
}

/** Null where it can never be had, so that it is not asked for again. */
async function fetchOne({ relay, api, log, webhooks, registration }: Link, reference: string) {
  // The answer holds more than the body.
  const maxBytes = relay.settings.maxBodyBytes + MIB;
  try {
    return (await log.fetch?.(api, webhooks.pathOf(registration.id), reference, maxBytes)) ?? null;
  } catch (error) {
    const reason = error instanceof ProviderError && error.reason;
    // A key that has lost its access is told "not found" too, and that can be mended.
    if (reason === "too_large" || (reason === "not_found" && (await webhooks.read(registration.id)))) return null;
    throw error;
  }
}

/** One request at a time, as GitHub asks, and one commit for them all. */
async function fetchSome(link: Link, round: Round, counts: Counts): Promise<void> {
  const { relay } = link;
  const stopAtMs = relay.nowMs() + STEP.ms;
  const fetched: Missing[] = [];
  let bytes = 0;
  try {
    for (const { receipt, reference } of round.toFetch.slice(0, STEP.fetches)) {
      const request = await fetchOne(link, reference);
      fetched.push({ receipt, request });
      bytes += request?.body.length ?? 0;
      if (bytes >= COMMIT_BYTES || relay.nowMs() >= stopAtMs) break;
    }
  } finally {
    // What came before a failure has cost its reads, so it is stored too.
    if (fetched.length > 0 && (await store(link, fetched, counts))) round.toFetch.splice(0, fetched.length);
  }
}

async function finish(link: Link, round: Round): Promise<void> {
  const { fromMs, knownUpToMs, startedAtMs, problem: error } = round;
  const settledUpToMs = link.connection.settledUpTo.getTime();
  // A round from a later `since` has skipped some of the log.
  const movesPosition = fromMs <= Math.max(settledUpToMs, startedAtMs - LONGEST_LOOK_BACK_MS) && knownUpToMs >= fromMs;
  const keptFromMs = link.relay.nowMs() - (link.log.keptMs ?? LONGEST_LOOK_BACK_MS);
  const position = {
    // An empty log says nothing of the time that it no longer holds.
    ...(settledUpToMs < keptFromMs && { gapFrom: new Date(settledUpToMs), gapTo: new Date(keptFromMs) }),
    checkedUpTo: new Date(knownUpToMs),
    settledUpTo: new Date(Math.min(knownUpToMs, startedAtMs - LISTED_WITHIN_MS)),
    wasQuiet: round.newEvents === 0,
    nothingWasMissing: round.missing === 0,
  };
  // Only a round that has seen the webhook can say that all is well again.
  await note(link, { ...(movesPosition && position), ...(round.webhook === "read" && { error }) });
}

/** A bounded part of the round. Returns how long to wait before the next, or null once the position is recorded. */
export async function advance(link: Link, round: Round, counts: Counts): Promise<number | null> {
  if (round.webhook === "wanted") {
    await checkWebhook(link, round);
    return 0;
  }
  let waitMs = 0;
  if (round.toFetch.length > 0) await fetchSome(link, round, counts);
  else if (!round.hasReadLog) waitMs = await readPage(link, round, counts);
  if (!round.hasReadLog || round.toFetch.length > 0) return waitMs;
  await finish(link, round);
  return null;
}
