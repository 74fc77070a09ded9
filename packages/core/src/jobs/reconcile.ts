// When a provider's log is read: every 15 minutes by a connection's own job, and once by a job that a person starts.
import { type ConnectionRow, cancelJob, findConnection, findRouteById, type LeasedJob } from "@anyhook/db";
import { type Link, note, openLink } from "../reconcile/link.ts";
import { advance, type Counts, LISTED_WITHIN_MS, newRound, type Round, readWebhook } from "../reconcile/round.ts";
import { type Trouble, troubleOf } from "../reconcile/trouble.ts";
import { type Relay, slowJobWork } from "../relay.ts";
import { openRoute } from "../routing.ts";
import { HOUR_MS, SECOND_MS } from "../units.ts";
import type { JobDefinition, Step } from "./job.ts";

const MINUTE_MS = 60 * SECOND_MS;
/** That is 2,880 reads a month, of the 10,000 that Stripe guarantees an account. */
export const RECONCILE_EVERY_MS = 15 * MINUTE_MS;
/** A disabled webhook may only show as an empty log. So this often, a round reads the webhook in place of the log. */
const WEBHOOK_READ_EVERY_MS = { quiet: HOUR_MS, busy: 24 * HOUR_MS };
/** A round that is this late follows an outage. It waits as long again, for every process to drain its spool. */
const OVERDUE_MS = 2 * MINUTE_MS;
const SPOOL_WAIT_MS = 5 * SECOND_MS;
/** A failed request is tried this often, after 2, 4 and 8 seconds, before the round is given up. */
const RETRIES = 3;
/** Trouble that would pass by itself is alerted once it has lasted this long. */
const ALERT_AFTER_MS = 6 * HOUR_MS;

export interface ReconcileState {
  appId: string;
  /** The id of the connection's own job. */
  connectionId: string;
  /** Set where a person has asked for one round. */
  asked?: { sinceMs?: number };
  round?: Round;
  /** A wake-up can come at any time, and must not cut a wait short. */
  wait?: { untilMs: number; error?: string };
  /** When the next round should begin. */
  roundDueAtMs?: number;
  retries?: number;
  troubledSinceMs?: number;
}

/** One step's view of its job. It changes `state` and `counts` in place, so that a failure keeps what was done. */
interface Turn {
  relay: Relay;
  connection: ConnectionRow;
  state: ReconcileState;
  counts: Counts;
}

function wait({ relay, state }: Turn, waitMs: number, error?: string): Step {
  state.wait = { untilMs: relay.nowMs() + waitMs, error };
  return { waitMs, error };
}

function endRound(turn: Turn, error?: string): Step {
  const { relay, state } = turn;
  if (state.asked) return { endStatus: error ? "failed" : "done", error };
  Object.assign(state, { round: undefined, retries: 0, roundDueAtMs: relay.nowMs() + RECONCILE_EVERY_MS });
  return wait(turn, RECONCILE_EVERY_MS);
}

async function meetTrouble(turn: Turn, { error, isBroken, pauseMs }: Trouble): Promise<Step> {
  const { relay, state } = turn;
  state.troubledSinceMs ??= relay.nowMs();
  const hasLasted = relay.nowMs() - state.troubledSinceMs >= ALERT_AFTER_MS;
  if (pauseMs && !hasLasted) return wait(turn, pauseMs, error);
  state.retries = (state.retries ?? 0) + 1;
  if (!isBroken && !hasLasted && state.retries <= RETRIES) return wait(turn, 2 ** state.retries * SECOND_MS, error);
  await note(turn, { error, isBroken: isBroken || hasLasted });
  return endRound(turn, error);
}

function isWebhookDue({ error, wasQuiet, webhookReadAt, settledUpTo }: ConnectionRow, nowMs: number): boolean {
  const isUpToDate = nowMs - settledUpTo.getTime() < LISTED_WITHIN_MS + RECONCILE_EVERY_MS + OVERDUE_MS;
  return !error && isUpToDate && nowMs - webhookReadAt.getTime() >= WEBHOOK_READ_EVERY_MS[wasQuiet ? "quiet" : "busy"];
}

async function work(turn: Turn, link: Link): Promise<Step> {
  const { relay, connection, state, counts } = turn;
  const nowMs = relay.nowMs();
  if (!state.round && !state.asked) {
    if (nowMs - (state.roundDueAtMs ?? connection.webhookReadAt.getTime() + RECONCILE_EVERY_MS) > OVERDUE_MS) {
      state.roundDueAtMs = Number.MAX_SAFE_INTEGER;
      return wait(turn, OVERDUE_MS);
    }
    // Where something is wrong with the webhook, the log is read too.
    if (isWebhookDue(connection, nowMs) && !(await readWebhook(link))) return endRound(turn);
  }
  // What is in the spool has no receipt yet.
  if (await relay.spool?.holdsEventsOf(connection.tenantId))
    return meetTrouble(turn, { error: "Waiting for the spool to drain.", pauseMs: SPOOL_WAIT_MS });

  state.round ??= newRound(connection, nowMs, state.asked);
  const waitMs = await advance(link, state.round, counts);
  state.retries = 0;
  if (waitMs !== null) return waitMs > 0 ? wait(turn, waitMs) : { more: true };
  state.troubledSinceMs = undefined;
  return endRound(turn);
}

async function takeTurn(relay: Relay, job: LeasedJob, state: ReconcileState, counts: Counts): Promise<Step> {
  const connection = await findConnection(relay.db, state.appId);
  const row = connection?.jobId === state.connectionId && (await findRouteById(relay.db, state.appId));
  if (!connection || !row) return { endStatus: "cancelled" };
  const waitMs = (state.wait?.untilMs ?? 0) - relay.nowMs();
  if (waitMs > 0) return { waitMs: Math.min(waitMs, RECONCILE_EVERY_MS), error: state.wait?.error };

  const turn = { relay, connection, state, counts };
  if (row.suspended || (row.expiresAtMs ?? Number.POSITIVE_INFINITY) <= relay.nowMs())
    return endRound(turn, "The account is suspended, or has expired.");
  try {
    const link = openLink(relay, openRoute(relay.keyring, row), connection, state.asked ? job.id : null);
    if (!link) return meetTrouble(turn, { error: "The app's source has changed. Connect again.", isBroken: true });
    return await work(turn, link).catch((fault) => meetTrouble(turn, troubleOf(fault, link.api.connector.title)));
  } catch (fault) {
    // The relay's own fault is tried again for ever, in a job that the owner cannot see.
    if (job.failures >= RETRIES && relay.nowMs() - connection.settledUpTo.getTime() >= ALERT_AFTER_MS)
      await note(turn, { error: "Reconciling keeps failing. The relay's log has the cause.", isBroken: true });
    throw fault;
  }
}

export const reconcileJob: JobDefinition = {
  async step(relay, job) {
    const state = job.state as ReconcileState;
    const counts = { checked: 0, recovered: 0, ...job.result };
    const earlierWait = state.wait;
    const step = await takeTurn(relay, job, state, counts);
    if (state.wait !== earlierWait) await relay.wake([{ ...slowJobWork(job.id), afterMs: step.waitMs }]);
    return { ...step, state, result: counts };
  },
  cancel: (relay, tenantId, id) => cancelJob(relay.db, tenantId, id),
};
