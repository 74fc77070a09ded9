import cluster, { type Worker } from "node:cluster";
import { type Log, SECOND_MS } from "@anyhook/core";
import { type Counts, NUMBER_VARIABLE, type ToMember, type ToPrimary } from "./messages.ts";

/** A process that lived this long is replaced at once. After each shorter life the pause doubles. */
const STEADY_AFTER_MS = 60 * SECOND_MS;
const FIRST_PAUSE_MS = SECOND_MS;
const LONGEST_PAUSE_MS = 30 * SECOND_MS;
/** A scrape leaves out a process that has not given its counts by then. */
const COUNTS_DEADLINE_MS = 2 * SECOND_MS;

/** Where one member runs, and then each of its replacements. */
interface Place {
  number: number;
  replacements: number;
  pauseMs: number;
  timer?: NodeJS.Timeout;
  member?: Member;
}

interface Member {
  worker: Worker;
  serving: boolean;
  ended: Promise<void>;
}

// A member that cannot be reached has ended, which is noticed by itself.
const tell = ({ worker }: Member, message: ToMember) => worker.send(message, () => {});

function countsOf(member: Member | undefined, id: string): Promise<Counts | null> | null {
  if (!member?.serving) return null;
  return new Promise((resolve) => {
    const finish = (counts: Counts | null) => {
      clearTimeout(deadline);
      member.worker.off("message", listener);
      resolve(counts);
    };
    const listener = (message: ToPrimary) => message.type === "counts" && message.id === id && finish(message.counts);
    const deadline = setTimeout(finish, COUNTS_DEADLINE_MS, null).unref();
    member.worker.on("message", listener);
    tell(member, { type: "count", id });
  });
}

/** Keeps a number of members serving, and serves nothing itself. */
export class Primary {
  readonly #places: Place[];
  readonly #port: number;
  readonly #log: Log;
  readonly #onFailure: (message: string) => void;
  #spoolKeeper: Member | undefined;
  #isStopping = false;
  #failure: string | undefined;

  /** `onFailure` is told once all have ended, if they could not go on or one did not finish its work. */
  constructor(count: number, port: number, log: Log, onFailure: (message: string) => void) {
    this.#places = Array.from({ length: count }, (_, index) => ({ number: index + 1, replacements: 0, pauseMs: 0 }));
    this.#port = port;
    this.#log = log;
    this.#onFailure = onFailure;
  }

  start(): void {
    // Members accept for themselves. A connection that the primary handed to a dying one would hang.
    cluster.schedulingPolicy = cluster.SCHED_NONE;
    // JSON has no NaN, which a metric may be.
    cluster.setupPrimary({ serialization: "advanced" });
    // A member ends by itself when the primary does, but not if it is stuck.
    process.once("exit", () => {
      for (const { worker } of this.#members()) worker.process.kill("SIGKILL");
    });
    // The first goes alone, to migrate the database and to find any bad setting.
    this.#fill(this.#places[0] as Place);
  }

  /** Resolves when every member has finished its work. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    for (const { timer } of this.#places) clearTimeout(timer);
    // Not a signal, which a member would count as its second after a Ctrl-C.
    for (const member of this.#members()) tell(member, { type: "stop" });
    await Promise.all(this.#members().map(({ ended }) => ended));
    if (this.#failure) this.#onFailure(this.#failure);
  }

  #members(): Member[] {
    return this.#places.flatMap(({ member }) => member ?? []);
  }

  #fill(place: Place): void {
    const worker = cluster.fork({ [NUMBER_VARIABLE]: place.number, PORT: this.#port });
    const startedAt = performance.now();
    let badSetting: string | undefined;
    const ended = new Promise<void>((resolve) => {
      // Unlike `exit`, this follows its last message, and also comes when it could not be started.
      worker.process.once("close", (code, signal) => {
        place.member = undefined;
        if (performance.now() - startedAt > STEADY_AFTER_MS) place.pauseMs = 0;
        this.#onEnd(place, member, signal ?? code, badSetting);
        resolve();
      });
    });
    const member: Member = { worker, serving: false, ended };
    place.member = member;
    worker.on("error", ({ code }: NodeJS.ErrnoException) => this.#log.warn({ code }, "a process cannot be reached"));
    worker.on("message", (message: ToPrimary) => {
      if (message.type === "serving") this.#onServing(member);
      if (message.type === "bad setting") badSetting = message.message;
      if (message.type === "gather") void this.#gatherFor(member, message.id);
    });
  }

  #onServing(member: Member): void {
    member.serving = true;
    // It may not have been listening when the others were told.
    if (this.#isStopping) return void tell(member, { type: "stop" });
    this.#pickSpoolKeeper();
    if (member.worker.id === 1) for (const place of this.#places.slice(1)) this.#fill(place);
  }

  #pickSpoolKeeper(): void {
    const serving = this.#members().filter((member) => member.serving);
    if (this.#spoolKeeper && serving.includes(this.#spoolKeeper)) return;
    [this.#spoolKeeper] = serving;
    if (this.#spoolKeeper) tell(this.#spoolKeeper, { type: "keep spool" });
  }

  #onEnd(place: Place, { worker, serving }: Member, cause: string | number | null, badSetting?: string): void {
    const failure = badSetting ?? `Process ${place.number} ended with ${cause}.`;
    if (this.#isStopping) {
      if (badSetting || (serving && cause !== 0)) this.#failure ??= failure;
      return;
    }
    // While others serve, they are worth more than a clean exit: a password may have changed under them.
    const isAlone = !this.#members().some((member) => member.serving);
    if (isAlone && (badSetting || (worker.id === 1 && !serving))) {
      this.#failure = failure;
      return void this.stop();
    }

    this.#pickSpoolKeeper();
    const { number, pauseMs } = place;
    const details = { process: number, endedPid: worker.process.pid, cause: badSetting ?? cause, pauseMs };
    this.#log.error(details, "a process ended, and will be replaced");
    place.replacements++;
    place.timer = setTimeout(() => this.#fill(place), pauseMs);
    place.pauseMs = Math.min(2 * pauseMs || FIRST_PAUSE_MS, LONGEST_PAUSE_MS);
  }

  async #gatherFor(asker: Member, id: string): Promise<void> {
    const reports = this.#places.map(async ({ number, replacements, member }) => ({
      number,
      replacements,
      counts: await countsOf(member, id),
    }));
    tell(asker, { type: "reports", id, reports: await Promise.all(reports) });
  }
}
