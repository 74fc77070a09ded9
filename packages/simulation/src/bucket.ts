import type { FileStore } from "@anyhook/core";
import type { Seeded } from "@anyhook/testkit";
import type { Faults } from "./faults.ts";
import type { VirtualWorld } from "./virtual-world.ts";

type Stage = { faults: Faults; random: Seeded; world: VirtualWorld };
type Life = { name: string; act<Value>(action: () => Promise<Value>): Promise<Value> };

/** The bucket that all machines share. A call that fails may still have had its effect. */
export class Bucket {
  readonly objects = new Map<string, Uint8Array>();
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** With no process, no fault strikes. */
  storeFor(life?: Life): FileStore<"blocks"> {
    const { faults, random, world } = this.#stage;
    const strikes = (fault: "bucket failed" | "bucket dropped a write") => life && faults.strikes(fault, life.name);
    async function call<Value>(change: () => Value): Promise<Value> {
      await world.sleep(random.pick([1, 20, 2000]));
      if (strikes("bucket failed")) throw new Error("the bucket is away");
      const value = change();
      if (strikes("bucket failed")) throw new Error("the bucket's answer was lost");
      return value;
    }
    const access = <Value>(change: () => Value) => (life ? life.act(() => call(change)) : call(change));

    return {
      put: (_, name, content) =>
        access(() => {
          if (!strikes("bucket dropped a write")) this.objects.set(name, content);
        }),
      get: (_, name) => access(() => this.objects.get(name) ?? null),
      list: () => Promise.reject(new TypeError("Blocks are never listed.")),
      delete: (_, names) =>
        access(() => {
          for (const name of names) this.objects.delete(name);
        }),
    };
  }
}
