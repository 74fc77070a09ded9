import { setTimeout as sleep } from "node:timers/promises";
import { type Client, type ClientOptions, createClient } from "@anyhook/sdk/client";
import { isPassing } from "../failure.ts";
import { note } from "../terminal/output.ts";

/** After a laptop's sleep a connection is dead and silent. Each failure in a row adds this much, for a large body. */
const RELAY_DEADLINE_MS = 20_000;
const LONGEST_RELAY_DEADLINE_MS = 300_000;
const FIRST_RECONNECT_WAIT_MS = 500;
const LONGEST_RECONNECT_WAIT_MS = 5000;

/** Calls that outlast the relay's absence. Its going and its return are each said once. */
export class RelayLink {
  readonly #access: ClientOptions;
  #lost = false;

  constructor(access: ClientOptions) {
    this.#access = access;
  }

  /** `isRepeat` says that an earlier try may have taken effect unseen. */
  async persist<Result>(call: (client: Client, isRepeat: boolean) => Promise<Result>, signal?: AbortSignal) {
    for (let failures = 0; ; failures++) {
      const timeoutMs = Math.min(RELAY_DEADLINE_MS * (failures + 1), LONGEST_RELAY_DEADLINE_MS);
      try {
        const result = await call(createClient({ ...this.#access, timeoutMs }), failures > 0);
        if (this.#lost) note("Connected again.");
        this.#lost = false;
        return result;
      } catch (error) {
        if (!isPassing(error)) throw error;
        if (!this.#lost && error.status !== 429) {
          note(`${error.detail} Trying again.`);
          this.#lost = true;
        }
        const waitMs = Math.min(FIRST_RECONNECT_WAIT_MS * 2 ** failures, LONGEST_RECONNECT_WAIT_MS);
        await sleep(Math.max(waitMs, (error.retryAfterSeconds ?? 0) * 1000), undefined, { signal });
      }
    }
  }
}
