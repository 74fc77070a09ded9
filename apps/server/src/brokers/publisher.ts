import { lookup as resolve } from "node:dns";
import type { LookupFunction } from "node:net";
import { type GuardSettings, mayBePrivate, type Publisher, SECOND_MS } from "@anyhook/core";
import { guardedLookup } from "../connections.ts";
import { BrokerConnection } from "./connection.ts";

/** Past this many, a connection is closed as soon as no attempt uses it. Attempts have their own bound. */
const KEPT_CONNECTIONS = 200;
const IDLE_MS = 60 * SECOND_MS;

interface Kept {
  connection: BrokerConnection;
  attempts: number;
  idleTimer: NodeJS.Timeout;
}

/** Keeps one connection for each target, so that one destination's errors close no other's channel. */
export function createPublisher(settings: GuardSettings, lookup: LookupFunction = resolve) {
  const connections = new Map<string, Kept>();

  function forget(key: string, kept: Kept): void {
    clearTimeout(kept.idleTimer);
    if (connections.get(key) === kept) connections.delete(key);
  }

  function retire(key: string, kept: Kept): Promise<void> {
    forget(key, kept);
    return kept.connection.close();
  }

  function open(key: string, target: Parameters<Publisher>[0]): Kept {
    const guarded = guardedLookup(mayBePrivate(target.server, settings), lookup);
    const closeIfIdle = () =>
      kept.attempts > 0 || kept.connection.isBlocked ? kept.idleTimer.refresh() : retire(key, kept);
    const kept: Kept = {
      connection: new BrokerConnection(target, guarded, () => forget(key, kept)),
      attempts: 0,
      idleTimer: setTimeout(closeIfIdle, IDLE_MS).unref(),
    };
    connections.set(key, kept);
    return kept;
  }

  const publish: Publisher = async (target, message, deadline) => {
    const key = JSON.stringify(target);
    const kept = connections.get(key) ?? open(key, target);
    kept.attempts += 1;
    kept.idleTimer.refresh();
    try {
      await kept.connection.publish(message, deadline);
    } finally {
      kept.attempts -= 1;
      if (kept.attempts === 0 && connections.size > KEPT_CONNECTIONS) void retire(key, kept);
    }
  };

  async function close(): Promise<void> {
    await Promise.all([...connections].map(([key, kept]) => retire(key, kept)));
  }

  return { publish, close };
}
