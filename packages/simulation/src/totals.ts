import { FAULTS } from "./faults.ts";
import type { simulate } from "./simulate.ts";

/** What happened over many seeds. */
export class Totals {
  readonly struck = new Map(FAULTS.map((fault) => [fault, 0]));
  seeds = 0;
  failedSeeds = 0;
  acknowledged = 0;
  spooled = 0;
  recovered = 0;
  failed = 0;
  sends = 0;
  /** Sends of an attempt that had been sent before. */
  repeatedAttempts = 0;
  /** Deliveries that a destination answered with success, and how often it then did so again. */
  arrived = 0;
  arrivedAgain = 0;

  add({
    breaches,
    events,
    history: { acknowledgements, spooled, sends, recovered },
    struck,
  }: Awaited<ReturnType<typeof simulate>>): void {
    this.seeds += 1;
    if (breaches.length > 0) this.failedSeeds += 1;
    for (const fault of struck) this.struck.set(fault, (this.struck.get(fault) ?? 0) + 1);
    const eventIds = [...new Set(acknowledgements.map(({ eventId }) => eventId))];
    this.acknowledged += eventIds.length;
    this.spooled += eventIds.filter((id) => spooled.includes(id)).length;
    this.failed += events.flatMap(({ deliveries }) => deliveries).filter(({ status }) => status === "failed").length;
    this.recovered += recovered;
    this.sends += sends.length;
    this.repeatedAttempts += sends.length - new Set(sends.map((send) => `${send.deliveryId} ${send.number}`)).size;
    const successes = sends.filter(({ status }) => status !== null && status < 300).map(({ deliveryId }) => deliveryId);
    this.arrived += new Set(successes).size;
    this.arrivedAgain += successes.length - new Set(successes).size;
  }

  toString(): string {
    const row = (count: number, text: string) => `${count.toLocaleString("en").padStart(10)}  ${text}`;
    const percent = (part: number, whole: number) => `${((100 * part) / Math.max(whole, 1)).toFixed(2)}%`;
    return [
      "Faults that struck",
      ...[...this.struck].map(([fault, count]) => row(count, fault)),
      "Results",
      row(this.acknowledged, "events acknowledged"),
      row(this.spooled, "of them from the spool"),
      row(this.recovered, "events recovered from a provider's log"),
      row(this.sends, "attempts sent"),
      row(this.repeatedAttempts, `of them sent before (${percent(this.repeatedAttempts, this.sends)})`),
      row(this.arrived, "deliveries arrived"),
      row(this.arrivedAgain, `arrived again (a repeat rate of ${percent(this.arrivedAgain, this.arrived)})`),
      row(this.failed, "deliveries ran out of attempts, and are listed as failed"),
      row(this.seeds, "seeds"),
      row(this.failedSeeds, "of them broke a promise"),
    ].join("\n");
  }
}
