import { gzipSync } from "node:zlib";
import { expect } from "vitest";
import { attemptsOf, eventIdOf, newReceiver, newRoute, test } from "./helpers.ts";

async function firstAttempt(route) {
  const event = await route.eventWhere(await route.send(), "to be attempted", (found) => found.deliveryAttempts > 0);
  return { status: event.status, attempt: attemptsOf(event)[0] };
}

/** Answers a first attempt like this, and any later one with 200. */
const atFirst = (respond) => (received, response) =>
  received.headers["x-anyhook-attempt"] === "1" ? respond(received, response) : 200;

test.for([201, 202, 204, 299])("a %i succeeds", async (status) => {
  expect(await firstAttempt(await newRoute({ respond: () => status }))).toMatchObject({
    status: "success",
    attempt: { responseStatus: status, error: null },
  });
});

test.for([301, 302, 307, 308])(
  "a %i is a failed attempt that shows the Location, and is not followed",
  async (status) => {
    const elsewhere = await newReceiver();
    const location = `${elsewhere.url}/new-home`;
    const route = await newRoute({ respond: atFirst((_, response) => response.writeHead(status, { location }).end()) });
    const [redirected] = attemptsOf(await route.reaches(await route.send(), "success"));
    expect(redirected.responseStatus).toBe(status);
    expect(`${redirected.error} ${redirected.responseBody}`).toContain(location);
    expect(route.receiver.requests.map(({ method }) => method)).toEqual(["POST", "POST"]);
    expect(elsewhere.requests).toEqual([]);
  },
);

test("the first 10 KB of a response are kept", async () => {
  const text = "0123456789".repeat(5000);
  const { attempt } = await firstAttempt(await newRoute({ respond: (_, response) => response.end(text) }));
  expect([10_000, 10_240]).toContain(attempt.responseBody.length);
  expect(text.startsWith(attempt.responseBody)).toBe(true);
});

test.for([
  ["binary", {}, Buffer.from([0x00, 0x01, 0xff, 0xfe])],
  ["compressed", { "content-encoding": "gzip" }, gzipSync(Buffer.alloc(2 ** 24))],
  ["falsely labelled as compressed", { "content-encoding": "gzip" }, "plain text"],
])("a response that is %s is recorded", async ([, headers, body]) => {
  const route = await newRoute({ respond: (_, response) => response.writeHead(200, headers).end(body) });
  const { status, attempt } = await firstAttempt(route);
  expect([status, attempt.responseStatus]).toEqual(["success", 200]);
  expect(attempt.responseBody?.length ?? 0).toBeLessThanOrEqual(10_240);
});

test("a 200 whose body pours on for ever succeeds", async () => {
  const route = await newRoute({
    respond(_, response) {
      const pouring = setInterval(() => response.write("x".repeat(4096)), 5);
      response.once("close", () => clearInterval(pouring));
    },
  });
  const { status, attempt } = await firstAttempt(route);
  expect(status).toBe("success");
  expect(attempt.responseBody.length).toBeLessThanOrEqual(10_240);
});

test("a 200 whose body stalls succeeds", async () => {
  const route = await newRoute({ respond: (_, response) => response.writeHead(200).write("so far") });
  await route.configure({ timeout_s: 3 });
  expect(await firstAttempt(route)).toMatchObject({ status: "success", attempt: { responseStatus: 200 } });
});

test("no answer within timeout_s is a failed attempt, and the wait runs from its end", async () => {
  const route = await newRoute({ respond: atFirst(() => {}) });
  await route.configure({ timeout_s: 2 });
  const [first, second] = attemptsOf(await route.reaches(await route.send(), "success"));
  expect(first).toMatchObject({ responseStatus: null, error: expect.stringMatching(/time|deadline|within/i) });
  expect(first.durationMs).toBeGreaterThan(1950);
  expect(Date.parse(second.startedAt) - Date.parse(first.startedAt)).toBeGreaterThan(2950);
});

test.for([
  ["hangs up", (socket) => socket.destroy()],
  ["does not speak HTTP", (socket) => socket.end("220 mail ready\r\n\r\n")],
])("a destination that %s gives a failed attempt with an error", async ([, misbehave]) => {
  const route = await newRoute({ respond: atFirst((_, response) => void misbehave(response.socket)) });
  const [first] = attemptsOf(await route.reaches(await route.send(), "success"));
  expect(first).toMatchObject({ responseStatus: null, error: expect.stringMatching(/\S/) });
});

test("a kept-alive connection that the destination has closed costs no attempt", async () => {
  const used = new WeakSet();
  const route = await newRoute({
    // Closing as the next request comes is the race that an idle timeout loses.
    respond(_, { socket }) {
      if (used.has(socket)) return void socket.destroy();
      used.add(socket);
      return 200;
    },
  });
  for (let round = 0; round < 4; round++) {
    const event = await route.reaches(eventIdOf(await route.forward()), "success");
    expect(attemptsOf(event)).toMatchObject([{ number: 1, responseStatus: 200 }]);
  }
});
