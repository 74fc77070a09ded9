import type { History, Send } from "./history.ts";
import type { Losses } from "./lossy-sender.ts";
import type { StoredDelivery, StoredEvent } from "./records.ts";
import { type Destination, orderKeyOf, type Scenario, takes } from "./scenario.ts";

/** How a seed ended. */
export interface Ending {
  scenario: Scenario;
  history: History;
  events: StoredEvent[];
  destinationIds: string[];
  /** What the API lists as failed. */
  failedEventIds: string[];
  losses?: Losses;
}

/** The part of an attempt that the relay allows for rounding. */
const RATE_ROUNDING = 0.011;

const isSuccess = (status: number | null | undefined) => status === 200 || status === 204;
const named = ({ message, number, startMs }: Send) => `attempt ${number} of ${message?.type} at ${startMs} ms`;

/** Each pair of sends, the earlier first. */
const pairsOf = (sends: Send[]) =>
  sends.flatMap((later, index) => sends.slice(0, index).map((one) => [one, later] as const));

const sendsOf = ({ sends }: History, { id }: StoredDelivery) => sends.filter(({ deliveryId }) => deliveryId === id);

function deliveriesOf({ events, scenario, destinationIds }: Ending) {
  return events.flatMap((event) =>
    event.deliveries.map((delivery) => ({
      ...{ event, delivery },
      destination: scenario.destinations[destinationIds.indexOf(delivery.destinationId)] as Destination,
    })),
  );
}

/** How far the database's clock jumped ahead from when a send could have been leased until `toMs`. */
function jumpedMs({ jumps, slowestAnswerMs, slowestReadMs }: History, { startMs }: Send, toMs: number): number {
  const during = jumps.filter(({ atMs }) => atMs >= startMs - slowestAnswerMs - slowestReadMs && atMs <= toMs);
  return during.reduce((sum, { byMs }) => sum + byMs, 0);
}

/** A jump of the database's clock can end a lease while its attempt goes on, and then nothing holds others back. */
const keptItsLease = (history: History, send: Send) => jumpedMs(history, send, send.endMs) === 0;

const leasedSendsTo = (history: History, destination: Destination) =>
  history.sends.filter((send) => send.destination === destination && keptItsLease(history, send));

/** The relay's promises. Each yields a sentence for every breach. */
const PROMISES: Record<string, (ending: Ending) => Iterable<string>> = {
  errors: ({ history }) => history.errors,

  *lost({ history, events, scenario, destinationIds }) {
    for (const { message, eventId } of history.acknowledgements) {
      // The spool cannot know a duplicate, so it answers with a new id, and draining keeps only the first event.
      const mayBeMerged = message.identified && history.spooled.includes(eventId);
      const event =
        events.find(({ id }) => id === eventId) ??
        events.find(({ type, status }) => mayBeMerged && type === message.type && status !== "rejected");
      if (event?.type !== message.type) {
        yield `${message.type} was acknowledged as ${eventId}, which is not stored.`;
        continue;
      }
      if (event.status === "rejected") continue;
      const owed = destinationIds.filter((_, index) => takes(scenario.destinations[index] as Destination, message));
      const made = event.deliveries.map(({ destinationId }) => destinationId);
      if (`${owed.sort()}` !== `${made.sort()}`) yield `${message.type} has deliveries to [${made}], not [${owed}].`;
    }
  },

  /** A spooled event is judged by the secret in force when it arrived, which only clocks that agree can tell. */
  *secrets({ history, events }) {
    const isJudgedByClock = (eventId: string) => history.clocksDisagreed && history.spooled.includes(eventId);
    for (const { message, eventId, authentic } of history.acknowledgements) {
      const rejected = events.some(({ id, status }) => id === eventId && status === "rejected");
      if (rejected && !history.spooled.includes(eventId))
        yield `${message.type} was acknowledged and rejected at once.`;
      if (rejected && authentic && !isJudgedByClock(eventId)) yield `${message.type} had the secret, and is rejected.`;
    }
    for (const { message, eventId } of history.sends) {
      if (message && !history.authentic.has(message) && !isJudgedByClock(eventId)) {
        yield `${message.type} never had the secret in force, and was sent on.`;
      }
    }
  },

  *bytes({ history, events }) {
    for (const send of history.sends) {
      const type = events.find(({ id }) => id === send.eventId)?.type;
      if (!type) yield `${send.eventId} was sent, and is not stored.`;
      else if (send.message?.type !== type) yield `${type} was sent with other bytes than it came with.`;
    }
  },

  *duplicates({ scenario, events }) {
    for (const { type, identified } of scenario.messages) {
      const accepted = events.filter((event) => event.type === type && event.status !== "rejected");
      if (identified && accepted.length > 1) yield `${type} is stored twice.`;
    }
  },

  /** An event that arrived with a signature too old for a wrong clock is kept as rejected, and is not missing. */
  *recovery({ losses }) {
    if (!losses) return;
    for (const { type, stored, handledIds } of losses.events) {
      const accepted = stored.filter(({ status }) => status !== "rejected").map(({ id }) => id);
      if (stored.length === 0) yield `${type} never arrived, and was not recovered.`;
      if (accepted.length > 1) yield `${type} is stored twice.`;
      if (`${accepted}` !== `${handledIds}`)
        yield `${type} is stored as [${accepted}], and was handled as [${handledIds}].`;
    }
    const marked = losses.events.flatMap(({ stored }) => stored).filter(({ recovered }) => recovered).length;
    if (marked !== losses.counted) yield `${marked} events are marked as recovered, and ${losses.counted} are counted.`;
  },

  *outcomes(ending) {
    for (const { event, delivery } of deliveriesOf(ending)) {
      const arrived = sendsOf(ending.history, delivery).some(({ status }) => isSuccess(status));
      const ended = delivery.status === "success" ? arrived : ending.failedEventIds.includes(event.id);
      if (!ended || !["success", "failed"].includes(delivery.status)) {
        yield `${event.type} is neither delivered nor listed as failed: its delivery is ${delivery.status}.`;
      }
    }
    for (const { type, status, deliveries } of ending.events) {
      const worst = deliveries.some((delivery) => delivery.status === "failed") ? "failed" : "success";
      if (status !== worst && status !== "rejected") yield `${type} ended as ${status}, not ${worst}.`;
    }
  },

  *attempts(ending) {
    for (const { event, delivery, destination } of deliveriesOf(ending)) {
      const { attempts, status } = delivery;
      const allowed = destination.waitsS.length + 1;
      const spent = attempts.filter(({ counted }) => counted).length;
      if (spent > allowed || (status === "failed" && spent < allowed)) {
        yield `${event.type} is ${status} after ${spent} of its ${allowed} attempts.`;
      }
      if (attempts.some(({ number }, index) => number !== index + 1)) yield `${event.type} has a gap in its attempts.`;
      if (attempts.findIndex((one) => isSuccess(one.status)) !== (status === "success" ? attempts.length - 1 : -1)) {
        yield `${event.type} is ${status} after the answers ${attempts.map((one) => one.status)}.`;
      }
      for (const send of sendsOf(ending.history, delivery)) {
        if (send.number > attempts.length) yield `${named(send)} is not recorded.`;
      }
    }
  },

  /** An attempt's record is that of its last send, unless it was given up as cut off too often. */
  *fence(ending) {
    const { history } = ending;
    for (const { event, delivery } of deliveriesOf(ending)) {
      for (const { number, startedAt, status } of delivery.attempts) {
        const sends = sendsOf(history, delivery).filter((send) => send.number === number);
        const recorded = sends.findLast(({ clockMs }) => clockMs === Date.parse(startedAt));
        const last = sends.findLast((send) => send === recorded || keptItsLease(history, send));
        if (status !== null && status !== recorded?.status) yield `${event.type} was never answered ${status}.`;
        if (recorded && last && last !== recorded) yield `${named(recorded)} is recorded over ${named(last)}.`;
      }
    }
  },

  *repeats({ history }) {
    for (const [first, again] of pairsOf(history.sends)) {
      if (first.deliveryId !== again.deliveryId || first.number !== again.number) continue;
      const wasCutOff = history.cutOff.some(
        ({ process = first.process, fromMs, toMs }) =>
          process === first.process && toMs >= first.startMs && fromMs <= again.startMs,
      );
      if (!wasCutOff && jumpedMs(history, first, again.startMs) === 0) {
        yield `${named(first)} was sent again at ${again.startMs} ms, and no fault explains it.`;
      }
    }
  },

  *waits(ending) {
    for (const { delivery, destination } of deliveriesOf(ending)) {
      const numbers = delivery.attempts.filter(({ counted }) => counted).map(({ number }) => number);
      const sends = sendsOf(ending.history, delivery).filter((send) => keptItsLease(ending.history, send));
      for (const [index, waitS] of destination.waitsS.entries()) {
        const [failed, retry] = [index, index + 1].map((at) => sends.findLast(({ number }) => number === numbers[at]));
        if (!failed || !retry) continue;
        if (retry.startMs - failed.endMs + jumpedMs(ending.history, failed, retry.startMs) < waitS * 1000) {
          yield `${named(retry)} came less than ${waitS} s after ${named(failed)}.`;
        }
      }
    }
  },

  *order({ scenario, history, events }) {
    const commitOf = ({ eventId }: Send) => events.find(({ id }) => id === eventId)?.commit ?? 0;
    for (const destination of scenario.destinations) {
      const keyOf = ({ message }: Send) => message && orderKeyOf(destination, message);
      const sends = leasedSendsTo(history, destination).filter(keyOf);
      for (const [first, later] of pairsOf(sends)) {
        if (keyOf(first) !== keyOf(later)) continue;
        // Of events that commit together either may go first, but then it keeps the key until it ends.
        const laterBegan = sends.findIndex(({ eventId }) => eventId === later.eventId);
        const cutsIn = first.eventId !== later.eventId && laterBegan < sends.indexOf(first);
        if (later.startMs < first.endMs) yield `${named(later)} began during ${named(first)}.`;
        if (cutsIn || commitOf(first) > commitOf(later)) yield `${named(first)} overtook ${named(later)}.`;
      }
    }
  },

  /** Each all-clear needs a success of its own. */
  *allClear({ scenario, history, destinationIds }) {
    const alerts = [...history.alerts.values()];
    for (const [index, { type, destinationId, atMs }] of alerts.entries()) {
      if (type !== "circuit_closed" && type !== "delivery_resumed") continue;
      const destination = scenario.destinations[destinationIds.indexOf(destinationId ?? "")];
      const earlier = alerts
        .slice(0, index)
        .filter((alert) => alert.type === type && alert.destinationId === destinationId);
      const successes = history.sends.filter(
        (send) => send.destination === destination && isSuccess(send.status) && send.endMs <= atMs,
      );
      if (successes.length <= earlier.length) yield `${type} came at ${atMs} ms, with no success behind it.`;
    }
  },

  *cap({ scenario, history }) {
    for (const destination of scenario.destinations) {
      const sends = leasedSendsTo(history, destination);
      for (const send of sends) {
        const inFlight = sends.filter(({ startMs, endMs }) => startMs <= send.startMs && endMs > send.startMs).length;
        if (inFlight > (destination.maxConcurrency ?? inFlight)) yield `${named(send)} made ${inFlight} at once.`;
      }
    }
  },

  /** The rate is kept as leases are given, so a slow answer or read can bunch the sends by as much as it took. */
  *rate({ scenario, history }) {
    for (const destination of scenario.destinations) {
      const { ratePerS } = destination;
      if (ratePerS === null) continue;
      const sends = history.sends.filter((send) => send.destination === destination);
      for (const [first, last] of pairsOf(sends)) {
        const count = sends.indexOf(last) - sends.indexOf(first) + 1;
        const lateMs = history.slowestAnswerMs + history.slowestReadMs;
        const spanMs = last.startMs - first.startMs + lateMs + jumpedMs(history, first, last.startMs);
        if (count > Math.max(ratePerS, 1) + (ratePerS * spanMs) / 1000 + RATE_ROUNDING) {
          yield `${count} were sent from ${first.startMs} to ${last.startMs} ms, at a rate of ${ratePerS} a second.`;
        }
      }
    }
  },
};

export function breachesOf(ending: Ending): string[] {
  return Object.entries(PROMISES).flatMap(([name, check]) => [...check(ending)].map((text) => `${name}: ${text}`));
}
