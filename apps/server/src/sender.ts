import { lookup as resolve } from "node:dns";
import type { LookupFunction, Socket } from "node:net";
import {
  addressRefusal,
  type Deadline,
  type GuardSettings,
  KEPT_RESPONSE_BYTES,
  mayBePrivate,
  type OutboundRequest,
  type OutboundResponse,
  requestTargetOf,
  type Sender,
} from "@anyhook/core";
import { Agent, buildConnector, type Dispatcher } from "undici";

/**
 * Judges the very addresses that the socket will connect to, so a name cannot change its answer between
 * the check and the connection. Node skips this for an IP literal, which `urlRefusal` has judged instead.
 */
function guardedLookup(privateAllowed: boolean, lookup: LookupFunction): LookupFunction {
  return (hostname, options, done) =>
    lookup(hostname, options, (error, found, family) => {
      if (error) return done(error, found, family);
      const addresses = typeof found === "string" ? [found] : found.map(({ address }) => address);
      const refusal = addresses.map((address) => addressRefusal(address, privateAllowed)).find(Boolean);
      done(refusal ? new Error(`The destination is refused: ${refusal}.`) : null, found, family);
    });
}

/** Errors of connections that had already carried an answer. */
const errorsOfUsedConnections = new WeakSet<object>();

function noteIfUsed(this: Socket, error: Error): void {
  if (this.bytesRead > 0) errorsOfUsedConnections.add(error);
}

function createAgents(privateAllowed: boolean, lookup: LookupFunction) {
  const connector = buildConnector({ lookup: guardedLookup(privateAllowed, lookup) });
  const options: Agent.Options = {
    connect: (target, done) =>
      connector(target, (...result) => {
        result[1]?.on("error", noteIfUsed);
        done(...result);
      }),
    // The attempt's own deadline covers both.
    headersTimeout: 0,
    bodyTimeout: 0,
  };
  return { keptAlive: new Agent(options), singleUse: new Agent({ ...options, pipelining: 0 }) };
}

const wasClosedWhileIdle = (error: unknown) =>
  errorsOfUsedConnections.has(error as object) &&
  ["UND_ERR_SOCKET", "ECONNRESET", "EPIPE"].includes((error as { code: string }).code);

/** Resolves once the answer has ended, broken, or gone past what is kept of it. */
function request(agent: Agent, outbound: OutboundRequest, deadline: Deadline): Promise<OutboundResponse> {
  const { url, method, headers, body } = outbound;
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
      { origin: url.origin, path: requestTargetOf(url), method, headers, body },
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
          if (bytes > KEPT_RESPONSE_BYTES) reading.abort(new Error("enough has been read"));
        },
        onResponseEnd: () => end(),
        onResponseError: (_controller, error) => end(error),
      },
    );
  });
}

const firstOf = (value: string | string[] | undefined) => (Array.isArray(value) ? value[0] : value);

export function createSender(settings: GuardSettings, lookup: LookupFunction = resolve) {
  const anywhere = createAgents(true, lookup);
  const publicOnly = createAgents(false, lookup);

  const send: Sender = (outbound, deadline) => {
    const { keptAlive, singleUse } = mayBePrivate(outbound.url, settings) ? anywhere : publicOnly;
    return request(keptAlive, outbound, deadline).catch((error) =>
      wasClosedWhileIdle(error) ? request(singleUse, outbound, deadline) : Promise.reject(error),
    );
  };

  async function close(): Promise<void> {
    await Promise.all([anywhere, publicOnly].flatMap(Object.values).map((agent: Agent) => agent.destroy()));
  }

  return { send, close };
}
