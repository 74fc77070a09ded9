import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { acceptFirst } from "./accept-first.ts";

/** How many of 20 waiting connections have been accepted when the first one's request may go on. */
async function acceptedBeforeFirstRequest(msForEach) {
  vi.useFakeTimers({ toFake: ["performance"] });
  const server = createServer().listen(0, "127.0.0.1");
  const accepting = acceptFirst(server);
  const accepted = [];
  server.on("connection", (socket) => accepted.push(socket) && vi.advanceTimersByTime(msForEach));
  await once(server, "listening");
  const clients = Array.from({ length: 20 }, () => connect(server.address().port, "127.0.0.1").on("error", () => {}));
  onTestFinished(() => {
    vi.useRealTimers();
    server.close();
    for (const socket of [...clients, ...accepted]) socket.destroy();
  });
  await once(server, "connection");
  await accepting();
  return accepted.length;
}

test("a request waits until the connections behind it are accepted", async () =>
  expect(await acceptedBeforeFirstRequest(0)).toBe(20));

test("a long queue of connections does not hold a request until its end", async () =>
  expect(await acceptedBeforeFirstRequest(10)).toBeLessThan(20));
