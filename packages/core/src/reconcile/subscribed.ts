// Which event types a webhook takes, and since when. An event from before it took that type was never sent to it.
import type { ConnectionRow } from "@anyhook/db";

type Subscribed = ConnectionRow["subscribed"];

/** Infinity for a type that it does not take. */
export function takenSinceMs(subscribed: Subscribed, type: string): number {
  const since = (name: string) =>
    Object.hasOwn(subscribed, name) ? (subscribed[name] as number) : Number.POSITIVE_INFINITY;
  return Math.min(since(type), since("*"));
}

/** Once the webhook is known to take these types. */
export function resubscribed(before: Subscribed, types: string[], nowMs: number): Subscribed {
  // `*` also takes what was named before, and those keep their earlier times.
  const taken = types.includes("*") ? [...Object.keys(before), ...types] : types;
  return Object.fromEntries(taken.map((type) => [type, Math.min(takenSinceMs(before, type), nowMs)]));
}
