import { faultOf, type Log } from "@anyhook/core";

/** Runs short steps one at a time, in turn. A step that is asked for again before it starts runs once. */
export class JobQueue {
  readonly #log: Log;
  readonly #waiting = new Map<string, () => Promise<void>>();
  #draining: Promise<void> | null = null;
  #stopped = false;

  constructor(log: Log) {
    this.#log = log;
  }

  add(name: string, step: () => Promise<void>): void {
    this.#waiting.set(name, step);
    this.#draining ??= new Promise<void>((resolve) => setImmediate(resolve)).then(() => this.#drain());
  }

  get busy(): boolean {
    return this.#draining !== null;
  }

  async idle(): Promise<void> {
    await this.#draining;
  }

  stop(): Promise<void> {
    this.#stopped = true;
    return this.idle();
  }

  async #drain(): Promise<void> {
    // A Map's iterator also visits what is added on the way.
    for (const [name, step] of this.#waiting) {
      if (this.#stopped) break;
      this.#waiting.delete(name);
      await step().catch((error) => this.#log.error({ job: name, fault: faultOf(error) }, "a background step failed"));
    }
    this.#draining = null;
  }
}
