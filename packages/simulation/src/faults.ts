import type { Seeded } from "@anyhook/testkit";

/** The highest chance that each fault has, at each point where it could strike. */
const CHANCES = {
  crash: 0.015,
  "statement failed": 0.15,
  "statement stalled": 0.1,
  "answer stalled": 0.1,
  "answer lost": 0.15,
  "commit after its caller gave up": 0.06,
  "database outage": 0.3,
  "disk failed": 0.05,
  "disk stalled": 0.05,
  "disk full": 0.3,
  "spool file came back": 0.4,
  "wake-up lost": 0.7,
  "wake-up duplicated": 0.5,
  "relay's clock jumped": 0.3,
  "database's clock jumped": 0.2,
  "destination flapped": 0.4,
  "destination hung": 0.3,
  "destination cut the connection": 0.3,
  "acknowledgement lost": 0.2,
  "provider sent a duplicate": 0.3,
  "destination paused": 0.2,
  "secret replaced": 0.6,
  "request lost": 0.9,
  "provider listed an event late": 0.4,
  "provider asked for a pause": 0.9,
  "bucket failed": 0.2,
  "bucket dropped a write": 0.9,
};

export type Fault = keyof typeof CHANCES;
export const FAULTS = Object.keys(CHANCES) as Fault[];

/** Each seed leaves about half of the kinds out, so that one kind cannot hide, or excuse, what another would show. */
export class Faults {
  readonly struck: Fault[] = [];
  readonly #chances = new Map<Fault, number>();
  readonly #random: Seeded;
  #stopped = false;
  readonly #note: (line: string) => void;

  /** `only` names the kinds, which otherwise the seed chooses. */
  constructor(random: Seeded, note: (line: string) => void, only?: Fault[]) {
    this.#random = random;
    this.#note = note;
    for (const fault of FAULTS) {
      if (only?.includes(fault)) this.#chances.set(fault, CHANCES[fault]);
      if (!only && random.chance(0.5)) this.#chances.set(fault, CHANCES[fault] * random.pick([0.3, 1]));
    }
  }

  canStrike(fault: Fault): boolean {
    return !this.#stopped && this.#chances.has(fault);
  }

  strikes(fault: Fault, where: string): boolean {
    if (!this.#random.chance(this.#stopped ? 0 : (this.#chances.get(fault) ?? 0))) return false;
    this.struck.push(fault);
    this.#note(`FAULT ${where}: ${fault}`);
    return true;
  }

  stop(): void {
    this.#stopped = true;
  }

  resume(): void {
    this.#stopped = false;
  }
}
