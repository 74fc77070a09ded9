import { subscribe } from "node:diagnostics_channel";
import { lookup as resolve } from "node:dns";
import type { LookupFunction, Socket } from "node:net";
import {
  type Deadline,
  type GuardSettings,
  KEPT_RESPONSE_BYTES,
  mayBePrivate,
  type OutboundRequest,
  type OutboundResponse,
  requestTargetOf,
  type Sender,
  type TlsOptions,
} from "@anyhook/core";
import { LRUCache } from "lru-cache";
import { Agent, type Dispatcher, EnvHttpProxyAgent } from "undici";
import { guardedLookup, secureContextOf } from "./connections.ts";
import { nameJudge, type ProxySettings } from "./proxy.ts";

/** Each `tls` has connections of its own. Past this many, those of the least recently used are closed. */
const KEPT_TLS_AGENTS = 100;

/** Errors of connections that had already carried an answer. */
const errorsOfUsedConnections = new WeakSet<object>();

function noteIfUsed(this: Socket, error: Error): void {
  if (this.bytesRead > 0) errorsOfUsedConnections.add(error);
}

subscribe("undici:client:connected", (message) => (message as { socket: Socket }).socket.on("error", noteIfUsed));

function createAgents(lookup: LookupFunction, proxy?: ProxySettings, tls?: TlsOptions) {
  const connect = { lookup, secureContext: tls && secureContextOf(tls) };
  const create = (options: Agent.Options): Dispatcher =>
    proxy ? new EnvHttpProxyAgent({ ...options, ...proxy }) : new Agent(options);
  return { keptAlive: create({ connect }), singleUse: create({ connect, pipelining: 0 }) };
}

const wasClosedWhileIdle = (error: unknown) =>
  errorsOfUsedConnections.has(error as object) &&
  ["UND_ERR_SOCKET", "ECONNRESET", "EPIPE"].includes((error as { code: string }).code);

/** Resolves once the answer has ended, broken, or gone past what is kept of it. */
function request(
  agent: Dispatcher,
  { url, method, body, maxResponseBytes = KEPT_RESPONSE_BYTES }: OutboundRequest,
  headers: Dispatcher.DispatchOptions["headers"],
  deadline: Deadline,
): Promise<OutboundResponse> {
  return new Promise((resolve, reject) => {
    const chunks: Uint8Array[] = [];
    let bytes = 0;
    let response: OutboundResponse | undefined;
    let controller: Dispatcher.DispatchController | undefined;
    const end = (error?: Error) => (response ? resolve(response) : reject(error));
    // undici gives a way to abort only once it has a connection, which could take longer than the attempt may.
    deadline.whenPassed(() => {
      const late = new Error("the deadline passed");
      controller?.abort(late);
      end(late);
    });

    agent.dispatch(
      // The attempt's own deadline takes the place of undici's two.
      { origin: url.origin, path: requestTargetOf(url), method, headers, body, headersTimeout: 0, bodyTimeout: 0 },
      {
        onRequestStart(started) {
          controller = started;
          if (deadline.passed) started.abort(new Error("the deadline passed"));
        },
        onResponseStart(_controller, status, received) {
          if (status >= 200) response = { status, header: (name) => firstOf(received[name]), body: chunks };
        },
        onResponseData(reading, chunk) {
          chunks.push(chunk);
          bytes += chunk.length;
          if (bytes > maxResponseBytes) reading.abort(new Error("enough has been read"));
        },
        onResponseEnd: () => end(),
        onResponseError: (_controller, error) => end(error),
      },
    );
  });
}

const firstOf = (value: string | string[] | undefined) => (Array.isArray(value) ? value[0] : value);

/** Sends to the destinations that one rule of the address guard applies to. */
function senderWith(lookup: LookupFunction, proxy?: ProxySettings) {
  const usual = createAgents(lookup, proxy);
  const withTls = new LRUCache<string, typeof usual>({
    max: KEPT_TLS_AGENTS,
    memoMethod: (tls) => createAgents(lookup, proxy, JSON.parse(tls)),
    // Closing waits for the requests that are under way.
    dispose: (agents) => void Promise.allSettled(Object.values(agents).map((agent) => agent.close())),
  });
  const judgeName = nameJudge(lookup);

  const send: Sender = async (outbound, deadline) => {
    if (proxy) await deadline.race(judgeName(outbound.url.hostname));
    const { keptAlive, singleUse } = outbound.tls ? withTls.memo(JSON.stringify(outbound.tls)) : usual;
    // undici's proxy agents would take a Map for an object with no headers.
    const headers = proxy ? Object.fromEntries(outbound.headers) : outbound.headers;
    return request(keptAlive, outbound, headers, deadline).catch((error) =>
      wasClosedWhileIdle(error) ? request(singleUse, outbound, headers, deadline) : Promise.reject(error),
    );
  };
  return { send, agents: (): Dispatcher[] => [usual, ...withTls.values()].flatMap(Object.values) };
}

export function createSender(settings: GuardSettings, lookup: LookupFunction = resolve, proxy?: ProxySettings) {
  const anywhere = senderWith(guardedLookup(true, lookup), proxy);
  const publicOnly = senderWith(guardedLookup(false, lookup), proxy);

  const send: Sender = (outbound, deadline) =>
    (mayBePrivate(outbound.url, settings) ? anywhere : publicOnly).send(outbound, deadline);

  async function close(): Promise<void> {
    await Promise.all([...anywhere.agents(), ...publicOnly.agents()].map((agent) => agent.destroy()));
  }

  return { send, close };
}
