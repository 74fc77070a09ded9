import { once } from "node:events";
import { createServer, type RequestListener, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import {
  countOverload,
  faultOf,
  KIB,
  type Log,
  overloaded,
  refusalFor,
  SECOND_MS,
  SettingError,
  type Settings,
  STORE_DEADLINE_MS,
} from "@anyhook/core";
import { acceptFirst } from "./accept-first.ts";

/** Keeps a client that never finishes its headers from holding a connection. */
const HEADERS_DEADLINE_MS = 20 * SECOND_MS;
/** How long a process that is stopping waits for the requests in flight. */
const CLOSING_REQUESTS_MS = 30 * SECOND_MS;
const MAX_REQUEST_HEADER_BYTES = 64 * KIB;
/** Load balancers commonly keep an idle connection for 60 s. If the relay closed it first, a request could be lost. */
const KEEP_ALIVE_MS = 75 * SECOND_MS;

export interface Listening {
  port: number;
  /** Requests that arrive before this is called wait for it. */
  serve(listener: RequestListener): void;
  /** Stops listening, and resolves when the requests in flight have been answered. */
  close(): Promise<void>;
}

export async function listen({ host, port, maxConnections, uploadTimeoutMs }: Settings, log: Log): Promise<Listening> {
  let serve: Listening["serve"] = () => {};
  const listener = new Promise<RequestListener>((resolve) => {
    serve = resolve;
  });
  const open = new Set<ServerResponse>();
  const sockets = new Set<Socket>();
  const surplus = new WeakSet<Socket>();

  const handle: RequestListener = async (request, response) => {
    if (surplus.has(request.socket)) {
      const refusal = overloaded({ cause: "connections" }, "The relay has too many connections.");
      const { status, headers, body } = refusalFor(refusal, log).toAnswer();
      response.writeHead(status, { ...headers, connection: "close" }).end(body);
      return;
    }
    // A client that thinks it is talking to a proxy names the whole URL.
    request.url = request.url?.replace(/^https?:\/\/[^/]*/i, "") || "/";
    open.add(response);
    response.once("close", () => open.delete(response));
    if (!server.listening) response.setHeader("connection", "close");
    try {
      await accepting();
      await (await listener)(request, response);
    } catch (error) {
      log.error({ fault: faultOf(error) }, "a request could not be answered");
      response.destroy();
    }
  };
  const server = createServer(
    {
      keepAliveTimeout: KEEP_ALIVE_MS,
      maxHeaderSize: MAX_REQUEST_HEADER_BYTES,
      headersTimeout: HEADERS_DEADLINE_MS,
      // Ingest's own deadline must come first: senders retry its 503, and may not retry Node's 408.
      requestTimeout: HEADERS_DEADLINE_MS + uploadTimeoutMs + STORE_DEADLINE_MS,
      connectionsCheckingInterval: HEADERS_DEADLINE_MS / 4,
    },
    handle,
  );
  const accepting = acceptFirst(server);
  // A connection past the limit gets a 503 and is closed. Past twice the limit, Node closes it with no answer.
  server.maxConnections = 2 * maxConnections;
  server.on("drop", () => countOverload(log, { cause: "connections" }));
  server.on("connection", (socket) => {
    if (sockets.size >= maxConnections) surplus.add(socket);
    sockets.add(socket.once("close", () => sockets.delete(socket)));
  });
  // Without this, Node answers `Expect: 100-continue` itself, before the relay could refuse the upload.
  server.on("checkContinue", handle);

  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code } = error as { code?: string };
    if (code === "EADDRINUSE")
      throw new SettingError(
        "PORT",
        `${port} is already in use on ${host}. Stop what is using it, or set PORT to another.`,
      );
    throw new SettingError(code === "EACCES" ? "PORT" : "HOST", `cannot be listened on (${code}).`);
  }

  return {
    port: (server.address() as AddressInfo).port,
    serve,
    close() {
      for (const response of open) if (!response.headersSent) response.setHeader("connection", "close");
      // `server.close` waits for every connection, so those with no request in flight are closed here.
      const cutOffAt = performance.now() + CLOSING_REQUESTS_MS;
      const closeIdle = setInterval(() => {
        const busy = new Set(performance.now() < cutOffAt ? [...open].map(({ socket }) => socket) : []);
        for (const socket of sockets) if (!busy.has(socket)) socket.destroy();
      }, 100);
      return new Promise<void>((resolve) => server.close(() => resolve())).finally(() => clearInterval(closeIdle));
    },
  };
}
