import { once } from "node:events";
import { request as forward } from "node:http";
import { createServer } from "node:https";
import { selfSignedCertificate } from "@anyhook/testkit/certificate";

/** Ends TLS in front of a relay. Like nginx by default, it replaces the Host and does not name the scheme. */
export async function startHttpsProxy(relayUrl: () => string) {
  const server = createServer(selfSignedCertificate(), (request, response) => {
    const { host: _host, ...headers } = request.headers;
    const onward = forward(relayUrl() + request.url, { method: request.method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on("error", () => response.destroy()));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { url: `https://localhost:${server.address().port}`, close: () => server.close().closeAllConnections() };
}
