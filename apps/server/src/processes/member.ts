// A serving process's line to the primary of `serve --processes`.
import cluster from "node:cluster";
import { NUMBER_VARIABLE, type ToMember, type ToPrimary } from "./messages.ts";

/** A process manager may run the relay in a cluster of its own, which does not count. */
export const isMember = cluster.isWorker && NUMBER_VARIABLE in process.env;

/** Whether another process of this command has served before this one. */
export const isLaterMember = isMember && cluster.worker?.id !== 1;

export function tellPrimary(message: ToPrimary): void {
  // This fails only when the primary is gone, and Node then ends this process.
  if (isMember) process.send?.(message, () => {});
}

/** Returns a function that stops listening. */
export function onPrimary<Type extends ToMember["type"]>(
  type: Type,
  handle: (message: Extract<ToMember, { type: Type }>) => void,
): () => void {
  const listener = (message: ToMember) => message.type === type && handle(message as Extract<ToMember, { type: Type }>);
  if (isMember) cluster.worker?.on("message", listener);
  return () => cluster.worker?.off("message", listener);
}
