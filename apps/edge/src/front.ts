import { request as forward, type RequestListener } from "node:http";
import { pipeline } from "node:stream";
import { ingestTargetMatcher, type Settings, unavailable } from "@anyhook/core";

/** Does what Cloudflare's edge does in front of the Workers: picks one, and says who the client is. */
export function createFront(settings: Settings, workers: { ingestUrl: URL; apiUrl: URL }): RequestListener {
  const ingestTargetOf = ingestTargetMatcher(settings.ingestUrl);

  return (request, response) => {
    const { method, url: path = "" } = request;
    const { hostname, port } = ingestTargetOf(path) === null ? workers.apiUrl : workers.ingestUrl;
    const { expect, ...headers } = request.headers;
    if (expect) response.writeContinue();
    // In local mode the header would look like a tunnel's.
    if (!settings.localMode) headers["cf-connecting-ip"] = request.socket.remoteAddress;

    // A connection each: one that workerd had just closed would fail a request that Cloudflare would not.
    const upstream = forward({
      hostname,
      port,
      method,
      path,
      headers: { ...headers, connection: "keep-alive" },
      agent: false,
    });
    upstream.on("response", (answer) => {
      const { connection: _connection, "keep-alive": _keepAlive, ...answerHeaders } = answer.headers;
      pipeline(answer, response.writeHead(answer.statusCode as number, answerHeaders), () => upstream.destroy());
    });
    upstream.on("error", () => {
      if (response.headersSent) return;
      const { status, headers, body } = unavailable("The Worker did not answer.").toAnswer();
      response.writeHead(status, headers).end(body);
    });
    // The rest of a refused body is read and dropped, so that its sender gets to see the answer.
    upstream.on("close", () => request.unpipe(upstream).resume());
    response.on("close", () => upstream.destroy());
    request.pipe(upstream);
  };
}
