import { lookup as resolve } from "node:dns";
import type { LookupFunction, Socket } from "node:net";
import { addressRefusal, type GuardSettings, mayBePrivate, type OutboundRequest, type Sender } from "@anyhook/core";
import { Agent, buildConnector } from "undici";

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

/** undici notices a signal only once it has a connection, which could take longer than the attempt may. */
function unlessAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    work.then(resolve, reject);
  });
}

export function createSender(settings: GuardSettings, lookup: LookupFunction = resolve) {
  const anywhere = createAgents(true, lookup);
  const publicOnly = createAgents(false, lookup);

  function request(agent: Agent, { url, method, headers, body }: OutboundRequest, signal: AbortSignal) {
    const path = url.pathname + url.search;
    return agent.request({ origin: url.origin, path, method, headers: [...headers].flat(), body, signal });
  }

  const send: Sender = async (outbound, signal) => {
    const { keptAlive, singleUse } = mayBePrivate(outbound.url, settings) ? anywhere : publicOnly;
    const answered = request(keptAlive, outbound, signal).catch((error) =>
      wasClosedWhileIdle(error) ? request(singleUse, outbound, signal) : Promise.reject(error),
    );
    const { statusCode, headers, body } = await unlessAborted(answered, signal);
    return { status: statusCode, header: (name) => [headers[name]].flat()[0], body };
  };

  async function close(): Promise<void> {
    await Promise.all([anywhere, publicOnly].flatMap(Object.values).map((agent: Agent) => agent.destroy()));
  }

  return { send, close };
}
