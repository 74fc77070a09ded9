// A stand-in for what the local simulator leaves out: six connections an invocation, consumers side by
// side, and queues that lose, repeat or hang. The Workers, Neon's driver and the database are the real ones.
import { AsyncLocalStorage } from "node:async_hooks";
import api from "@anyhook/api";
import { startNeonBridge } from "@anyhook/db/drivers/neon-bridge";
import ingest from "@anyhook/ingest";
import { ENCRYPTION_KEY, until } from "@anyhook/testkit";
import { onTestFinished, vi } from "vitest";
import delivery from "./index.ts";

const BASE = "https://relay.test";
const CONNECTIONS = 6;
const BATCH_SIZE = 5;
const realFetch = fetch;
const invocations = new AsyncLocalStorage();

/** A seventh call waits in line until one of the six has its response's headers. */
async function withConnection(call, onWait = () => {}) {
  const invocation = invocations.getStore();
  if (invocation.open < CONNECTIONS) invocation.open += 1;
  else await new Promise((resolve) => invocation.line.push(resolve) && onWait());
  try {
    return await call();
  } finally {
    if (invocation.line.length > 0) invocation.line.shift()();
    else invocation.open -= 1;
  }
}

/** R2 in memory. Its pages are short, as R2's may be. */
function createBucket(objects, platform) {
  const calls = {
    put(key, content) {
      platform.beforePut(key);
      objects.set(key, new Uint8Array(content));
    },
    get(key) {
      platform.objectsRead.push(key);
      return objects.has(key) ? Object.assign(new Response(objects.get(key)), { size: objects.get(key).length }) : null;
    },
    delete: (keys) => keys.map((key) => objects.delete(key)),
    list({ prefix, startAfter, cursor = startAfter, limit }) {
      const keys = [...objects.keys()].filter((key) => key.startsWith(prefix) && key > cursor).sort();
      const page = keys.slice(0, Math.min(limit, 3));
      return { objects: page.map((key) => ({ key })), truncated: page.length < keys.length, cursor: page.at(-1) };
    },
  };
  const counted = ([name, call]) => [name, (...args) => withConnection(async () => call(...args))];
  return Object.fromEntries(Object.entries(calls).map(counted));
}

export async function startPlatform(driver, settings = {}) {
  const bridge = await startNeonBridge(driver);
  const tasks = new Set();
  const timers = new Set();
  function track(task) {
    tasks.add(task);
    return task.finally(() => tasks.delete(task));
  }
  const invoke = (run) => track(invocations.run({ open: 0, line: [] }, run));

  const objects = new Map();
  const hungSends = [];
  const platform = {
    /** "deliver", "drop", "duplicate" or "hang". */
    sends: "deliver",
    databaseAway: false,
    /** Seconds of delay that pass in one real second; 0 holds delayed messages back. */
    speed: 1,
    messages: [],
    statements: [],
    attemptsThatWaited: 0,
    retriedBatches: 0,
    objectsRead: [],
    beforeConsuming() {},
    beforePut() {},
    /** Sends that hang go on as `sends` now says. */
    endHangs(sends) {
      platform.sends = sends;
      for (const resume of hungSends.splice(0)) resume();
    },
    spooled: () => [...objects.keys()].filter((key) => key.startsWith("events/")).length,
  };

  function later(delaySeconds, run) {
    if (delaySeconds > 0 && platform.speed === 0) return;
    const timer = setTimeout(
      () => timers.delete(timer) && run(),
      delaySeconds ? (delaySeconds * 1000) / platform.speed : 0,
    );
    timers.add(timer);
  }

  function createQueue(queue) {
    const waiting = [];
    function arrive(message) {
      waiting.push(message);
      later(0, () => waiting.length > 0 && consume(waiting.splice(0, BATCH_SIZE)));
    }
    function consume(messages) {
      function retryAll({ delaySeconds }) {
        platform.retriedBatches += 1;
        for (const { body, attempts } of messages) later(delaySeconds, () => arrive({ body, attempts: attempts + 1 }));
      }
      platform.beforeConsuming();
      invoke(() => delivery.queue({ queue, messages, retryAll }, env));
    }
    async function sendBatch(batch) {
      if (batch.length > 100 || batch.some(({ delaySeconds }) => delaySeconds > 86_400))
        throw new Error("past a limit of Queues");
      if (platform.sends === "hang") await new Promise((resolve) => hungSends.push(resolve));
      platform.messages.push(...batch.map((message) => ({ queue, ...message })));
      const copies = { deliver: batch, drop: [], duplicate: [...batch, ...batch] }[platform.sends];
      for (const { body, delaySeconds } of copies) later(delaySeconds, () => arrive({ body, attempts: 1 }));
    }
    return { sendBatch: (batch) => withConnection(() => sendBatch(batch)) };
  }

  let env = {
    FIRST_QUEUE: createQueue("anyhook-first"),
    LATER_QUEUE: createQueue("anyhook-later"),
    SPOOL: createBucket(objects, platform),
    NEON_BRIDGE: {
      fetch: (_url, init) =>
        withConnection(async () => {
          if (platform.databaseAway) throw new Error("Network connection lost.");
          platform.statements.push(JSON.parse(init.body).query);
          return realFetch(`http://${bridge.address}/sql`, init);
        }),
    },
    DATABASE_URL: bridge.databaseUrl,
    ANYHOOK_ENCRYPTION_KEY: ENCRYPTION_KEY,
    ANYHOOK_PUBLIC_URL: BASE,
    ANYHOOK_DEFAULT_PLAN: "scale",
    ANYHOOK_QUICKSTART_PER_HOUR: "1000",
    ANYHOOK_ALLOW_PRIVATE_DESTINATIONS: "true",
    ANYHOOK_RETRY_SCHEDULE: "500ms",
    ANYHOOK_SPOOL_AFTER: "60s",
    ...settings,
  };

  // Inside an invocation, fetch is an attempt. Outside, it is the test calling the relay.
  vi.stubGlobal("fetch", (url, init) => {
    if (invocations.getStore())
      return withConnection(
        () => realFetch(url, init),
        () => platform.attemptsThatWaited++,
      );
    const worker = url.startsWith(`${BASE}/in/`) ? ingest : api;
    return invoke(() => worker.fetch(new Request(url, init), env, { waitUntil: track }));
  });
  for (const level of ["info", "warn", "error"]) vi.spyOn(console, level).mockImplementation(() => {});

  /** The Workers keep what they know for each set of bindings, so they start afresh with a copy. */
  const newIsolates = () => {
    env = { ...env };
  };
  const quiet = () => until("the Workers to be idle", () => tasks.size + timers.size === 0);
  onTestFinished(async () => {
    platform.speed = 0;
    platform.endHangs("drop");
    for (const timer of timers) clearTimeout(timer);
    timers.clear();
    await quiet();
    await driver.query("update tenants set expires_at = now()");
    bridge.close();
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
  });

  return Object.assign(platform, {
    url: BASE,
    quiet,
    newIsolates,
    cron: () => invoke(() => delivery.scheduled({}, env)),
  });
}
