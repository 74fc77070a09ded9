// Runs in workerd, around a Worker as it is deployed. Before each call to a queue or to R2, it asks how the call is to end.
import worker from "./inner/worker.js";
import type { Outcome, Service } from "./platform.ts";

declare const PLATFORM_URL: string;

type Binding = Record<string, (...args: unknown[]) => Promise<unknown>>;

/** Past the relay's deadlines for one try. */
const HANG_MS = 4000;
const METHODS = { queues: ["sendBatch"], r2: ["put", "get", "list", "delete"] };
const SERVICES: Record<string, Service> = { FIRST_QUEUE: "queues", LATER_QUEUE: "queues", SPOOL: "r2" };

function faulty(binding: Binding, service: Service): Binding {
  async function call(method: string, args: unknown[]): Promise<unknown> {
    const folder = typeof args[0] === "string" ? args[0].split("/")[0] : "";
    const answer = await fetch(`${PLATFORM_URL}/${service}/${method}/${folder}`);
    const { ending, code } = (await answer.json()) as Outcome;
    if (ending === "vanishes") return undefined;
    if (ending === "hangs, and then works") await new Promise((resolve) => setTimeout(resolve, HANG_MS));
    const result = ending === "fails" ? undefined : await binding[method]?.(...args);
    if (ending === "fails" || ending === "works, but reports failure") throw new Error(`${method}: chaos. (${code})`);
    return result;
  }
  return Object.fromEntries(METHODS[service].map((method) => [method, (...args: unknown[]) => call(method, args)]));
}

/** The Workers keep what they know for each set of bindings, so the same set must give the same copy. */
const copies = new WeakMap<object, object>();

function faultyCopyOf(env: object): object {
  const copy =
    copies.get(env) ??
    Object.fromEntries(
      Object.entries(env).map(([name, value]) => [name, SERVICES[name] ? faulty(value, SERVICES[name]) : value]),
    );
  copies.set(env, copy);
  return copy;
}

export default Object.fromEntries(
  Object.entries(worker).map(([name, handle]) => [
    name,
    (event: unknown, env: object, context: unknown) => handle(event, faultyCopyOf(env), context),
  ]),
);
