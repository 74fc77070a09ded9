import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { type Answer, healthAnswer, ingestTargetMatcher, RelayError, SECOND_MS, unavailable } from "@anyhook/core";
import { createRest } from "@anyhook/rest";
import type { Role } from "@anyhook/scheduler/roles";
import type { NodeRelay } from "@anyhook/scheduler/wire";
import { getRequestListener } from "@hono/node-server";
import { dashboardAsset } from "./dashboard-assets.ts";
import { countAnswer, isMetricsTarget, processMetrics } from "./metrics.ts";

/** How long the rest of a refused body is read and dropped before its connection is cut. */
const UNREAD_BODY_DRAIN_MS = 10 * SECOND_MS;

function headersOf({ rawHeaders }: IncomingMessage): Map<string, string> {
  const headers = new Map<string, string>();
  for (let index = 0; index < rawHeaders.length; index += 2) {
    const name = (rawHeaders[index] as string).toLowerCase();
    const value = rawHeaders[index + 1] as string;
    headers.set(name, headers.has(name) ? `${headers.get(name)}, ${value}` : value);
  }
  return headers;
}

/** A client that sent `Expect: 100-continue` waits for this before it sends its body. */
function allowUpload(request: IncomingMessage, response: ServerResponse): void {
  if (request.headers.expect) response.writeContinue();
}

function send(request: IncomingMessage, response: ServerResponse, { status, headers, body }: Answer): void {
  response.statusCode = status;
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  response.end(body);
  discardRest(request);
}

/** Reads and drops the rest of a refused body. Closing at once would reset the connection before the sender saw its answer. */
function discardRest(request: IncomingMessage): void {
  if (request.complete) return;
  const cutOff = setTimeout(() => request.complete || request.socket.destroy(), UNREAD_BODY_DRAIN_MS).unref();
  request
    .removeAllListeners("data")
    // With a listener the stream flows again as soon as ingest's reader lets go of it.
    .on("data", () => {})
    .once("end", () => clearTimeout(cutOff))
    .resume();
}

let turn: Promise<void> | undefined;

/** The requests of one turn go on together, and so share a commit. */
function endOfTurn(): Promise<void> {
  turn ??= new Promise((resolve) =>
    setImmediate(() => {
      turn = undefined;
      resolve();
    }),
  );
  return turn;
}

/** Sends each request to the health checks, ingest or the API. Ingest has no router, which could change a signed URL. */
export function createListener({ relay, roles, send: sender, ingest }: NodeRelay): RequestListener {
  const ingestTargetOf = ingestTargetMatcher(relay.settings.ingestUrl);
  const rest = createRest(relay, { send: sender, asset: dashboardAsset, metrics: processMetrics });
  const serveRest = getRequestListener(
    (request, { incoming }) => rest.fetch(request, { peerAddress: incoming.socket.remoteAddress ?? "" }),
    { overrideGlobalObjects: false, autoCleanupIncoming: false },
  );
  // An event that reaches the wrong process gets a 503, because its sender might not retry a 404.
  const notHere = (role: Role) =>
    role === "ingest"
      ? unavailable("This process does not run the ingest role.")
      : new RelayError("not_found", "This process does not run the api role.");

  return async (request, response) => {
    const { method = "", url = "" } = request;
    const health = healthAnswer(relay, url);
    if (health) return send(request, response, await health);

    const target = ingestTargetOf(url);
    const role = target === null ? "api" : "ingest";
    if (!roles.includes(role) && !isMetricsTarget(url)) return send(request, response, notHere(role).toAnswer());
    if (target === null) {
      allowUpload(request, response);
      await serveRest(request, response);
      return discardRest(request);
    }

    const body = () => {
      allowUpload(request, response);
      // A small body is usually all here by now, and reading it as a stream costs more than verifying it.
      const declaredBytes = Number(request.headers["content-length"]);
      if (declaredBytes > 0 && request.readableLength === declaredBytes) return [request.read()];
      return request.iterator({ destroyOnReturn: false });
    };
    const peerAddress = request.socket.remoteAddress ?? "";
    const startedAt = performance.now();
    // Node calls this as soon as it has the headers. Waiting one turn lets it read a body that came in the same packet.
    await endOfTurn();
    send(request, response, await ingest(relay, { method, target, headers: headersOf(request), peerAddress, body }));
    countAnswer(response.statusCode, startedAt);
  };
}
