import { expect } from "vitest";
import {
  answer,
  attemptsOf,
  comeBackInAnHour,
  eventIdOf,
  expectSignedWith,
  newReceiver,
  newRoute,
  signatureOf,
  test,
} from "./helpers.ts";

const HOUR_MS = 3600_000;
const endOf = ({ startedAt, durationMs }) => Date.parse(startedAt) + durationMs;

test.for([
  ["scale", 10],
  ["free", 3],
])("on %s a failing destination gets %i attempts, each newly signed", async ([plan, count]) => {
  const route = await newRoute({ scale: plan === "scale", respond: () => 500 });
  const id = await route.send("again");
  const event = await route.reaches(id, "failed");
  const numbers = Array.from({ length: count }, (_, index) => index + 1);
  expect(event).toMatchObject({
    deliveryAttempts: count,
    outboundStatus: 500,
    deliveries: [
      { status: "failed", nextAttemptAt: null, attempts: numbers.map((number) => ({ number, responseStatus: 500 })) },
    ],
  });

  const requests = [...route.receiver.requests];
  expect(requests.map(({ headers }) => Number(headers["x-anyhook-attempt"]))).toEqual(numbers);
  expect(new Set(requests.map((each) => signatureOf(each).seconds)).size).toBe(count);
  for (const received of requests) {
    expect(received.body.toString()).toBe("again");
    expect(received.headers["x-anyhook-delivery-id"]).toBe(event.deliveries[0].id);
    expectSignedWith(received, route.signing_secret);
  }
  const attempts = attemptsOf(event);
  for (const [index, attempt] of attempts.slice(1).entries()) {
    // A few milliseconds are lost to rounding.
    expect(Date.parse(attempt.startedAt) - endOf(attempts[index])).toBeGreaterThan(990);
  }
  route.receiver.respond = () => 200;
  await route.expectDelivered(numbers.map(() => id));
});

test.for([400, 401, 404, 410, 429, 503])("a %i is retried until the destination recovers", async (status) => {
  const route = await newRoute({ respond: ({ headers }) => (headers["x-anyhook-attempt"] === "1" ? status : 200) });
  const id = await route.send();
  const event = await route.reaches(id, "success");
  expect(attemptsOf(event).map(({ responseStatus }) => responseStatus)).toEqual([status, 200]);
  expect(route.receiver.requests.map(eventIdOf)).toEqual([id, id]);
});

test.for([
  ["seconds on a 429", 429, () => "3600", HOUR_MS],
  ["a date on a 503", 503, () => new Date(Date.now() + 2 * HOUR_MS).toUTCString(), 2 * HOUR_MS],
  ["a week, which is cut to 24 h", 503, () => "604800", 24 * HOUR_MS],
])("Retry-After lengthens the wait: %s", async ([, status, value, waitMs]) => {
  const route = await newRoute({
    respond: (_, response) => response.writeHead(status, { "retry-after": value() }).end(),
  });
  const event = await route.reaches(await route.send(), "retrying");
  const [attempt] = attemptsOf(event);
  const nextAt = Date.parse(event.deliveries[0].nextAttemptAt);
  // A date has no milliseconds, and Workers round a delay up to a whole second.
  expect(nextAt - Date.parse(attempt.startedAt)).toBeGreaterThan(waitMs - 1000);
  // The wait starts when the attempt is recorded, which on a busy machine is well after it ended.
  expect(nextAt - Date.now()).toBeLessThan(Math.min(waitMs * 1.1, 24 * HOUR_MS) + 2000);
});

test.for([
  [500, "3600"],
  [503, "soon"],
  [429, "0"],
])("a %i with Retry-After: %s keeps the ordinary wait", async ([status, value]) => {
  const route = await newRoute({
    respond: ({ headers }, response) =>
      headers["x-anyhook-attempt"] === "1" ? response.writeHead(status, { "retry-after": value }).end() : 200,
  });
  const [first, second] = attemptsOf(await route.reaches(await route.send(), "success"));
  expect(Date.parse(second.startedAt) - endOf(first)).toBeGreaterThan(990);
});

test("a retry uses the destination's current URL and secret", async () => {
  const moved = await newReceiver();
  const route = await newRoute();
  let newSecret = "";
  // Changed while the first attempt is still open, so that no retry can come sooner.
  route.receiver.respond = async () => {
    await route.configure({ url: `${moved.url}/moved` });
    newSecret = answer(await route.api.post(`${await route.destinationPath()}/rotate-secret`)).signing_secret;
    return 500;
  };
  const event = await route.reaches(await route.send(), "success");
  expect(event.outboundUrl).toBe(`${moved.url}/moved`);
  expect(route.receiver.requests).toHaveLength(1);
  expect(moved.requests).toMatchObject([{ target: "/moved", headers: { "x-anyhook-attempt": "2" } }]);
  expectSignedWith(moved.requests[0], route.signing_secret, newSecret);
});

test("an event has the worst status of its destinations, and one that succeeded is left alone", async () => {
  const route = await newRoute({ respond: comeBackInAnHour });
  const healthy = await newReceiver();
  await route.addDestination({ url: healthy.url });
  const statusesOf = ({ deliveries }) => `${deliveries.map(({ status }) => status).sort()}`;
  const event = await route.eventWhere(await route.send(), "to settle", (e) => statusesOf(e) === "retrying,success");
  expect(event.status).toBe("retrying");
  expect(healthy.requests).toHaveLength(1);
});

test("an attempt that hangs holds up no other event", async () => {
  const release = [];
  const route = await newRoute({
    respond: ({ body }) => (body.toString() === "slow" ? new Promise((resolve) => release.push(resolve)) : 200),
  });
  const slow = await route.send("slow");
  await route.receiver.received(1);
  await route.reaches(await route.send("quick"), "success");
  release[0](200);
  expect((await route.reaches(slow, "success")).deliveryAttempts).toBe(1);
});
