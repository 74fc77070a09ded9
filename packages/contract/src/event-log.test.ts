import { expect } from "vitest";
import {
  acknowledged,
  answer,
  comeBackInAnHour,
  eventIdOf,
  expectError,
  idsOf,
  inBatches,
  JSON_TYPE,
  newAccount,
  newRoute,
  request,
  sendInOrder,
  test,
} from "./helpers.ts";

test("an event reads back in summary and in full", async () => {
  const route = await newRoute({ path: "/hooks", respond: (_, response) => response.writeHead(201).end("thanks") });
  const body = '{ "type": "order.paid" }';
  const headers = { ...JSON_TYPE, "x-note": "<script>", authorization: "Bearer hidden-token", cookie: "a=hidden" };
  const id = eventIdOf(await route.forward({ method: "PUT", suffix: "/orders/7?a=1", headers, body }));
  const event = await route.reaches(id, "success");
  const [destination] = (await route.app()).destinations;

  const [summary] = await route.events();
  expect(summary).toMatchObject({
    id,
    appSlug: route.app_slug,
    receivedAt: expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/),
    source: expect.any(String),
    eventType: "order.paid",
    status: "success",
    deliveryState: "forwarded",
    signatureValid: null,
    deliveryAttempts: 1,
    outboundUrl: expect.stringContaining(destination.url),
    outboundStatus: 201,
    latencyMs: expect.any(Number),
    duplicates: 0,
    lastDuplicateAt: null,
  });
  expect(summary).not.toHaveProperty("inboundBody");

  const attempt = { number: 1, startedAt: expect.any(String), durationMs: expect.any(Number), error: null };
  expect(event).toMatchObject({
    ...summary,
    method: "PUT",
    path: "/orders/7",
    query: "a=1",
    inboundHeaders: { ...JSON_TYPE, "x-note": "<script>", authorization: expect.any(String) },
    inboundBody: body,
    bodyBytes: body.length,
    deliveries: [
      {
        destinationId: destination.id,
        status: "success",
        replay: false,
        nextAttemptAt: null,
        attempts: [{ ...attempt, responseStatus: 201, responseBody: "thanks" }],
      },
    ],
  });
  expect(JSON.stringify(event)).not.toContain("hidden");
});

test("an event read while it is being delivered agrees with itself", async () => {
  const route = await newRoute();
  const contradictions = [];
  for (let round = 0; round < 8; round++) {
    const id = await route.send();
    // No pause between reads, so that some straddle the moment when the attempt is recorded.
    const watch = async () => {
      for (let status = "queued"; status === "queued"; ) {
        const event = await route.event(id);
        const [delivery] = event.deliveries;
        const seen = [event.status, delivery.status, event.deliveryAttempts, delivery.attempts.length].join();
        if (seen !== "queued,queued,0,0" && seen !== "success,success,1,1") contradictions.push(seen);
        status = event.status;
      }
    };
    await Promise.all([watch(), watch(), watch()]);
  }
  expect(contradictions).toEqual([]);
});

test("cursors walk every event once, newest first, while more arrive", async () => {
  const account = await newAccount();
  // Sent together, so that some share a millisecond.
  const ids = await inBatches(Array(60).fill("{}"), (body) => account.send(body));
  expect(await account.events()).toHaveLength(50);
  expect(answer(await account.api.get("/events?limit=200")).nextCursor).toBeNull();

  const walked = [];
  let page = answer(await account.api.get("/events?limit=12"));
  while (page.nextCursor !== null) {
    expect(page.events).toHaveLength(12);
    expect(page.nextCursor.length).toBeLessThanOrEqual(128);
    walked.push(...page.events);
    await account.send();
    page = answer(await account.api.get(`/events?limit=12&cursor=${encodeURIComponent(page.nextCursor)}`));
  }
  expect(page.events).toHaveLength(12);
  walked.push(...page.events);
  expect(idsOf(walked).sort()).toEqual(ids.sort());
  const times = walked.map(({ receivedAt }) => Date.parse(receivedAt));
  expect(times).toEqual(times.toSorted((a, b) => b - a));
});

test("a cursor outlives the event that it stopped at", async () => {
  const account = await newAccount();
  const [older, newer] = await sendInOrder(account, [{}, {}]);
  const { nextCursor } = answer(await account.api.get("/events?limit=1"));
  answer(await account.api.delete(`/events/${newer.id}`), 204);
  expect(idsOf(await account.events(`cursor=${encodeURIComponent(nextCursor)}`))).toEqual([older.id]);
});

test("filters by app and event type, alone and together", async () => {
  const account = await newAccount();
  const { app } = answer(await account.api.post("/apps", { name: "other" }), 201);
  const [paid, sent] = await sendInOrder(account, [{ type: "paid" }, { type: "paid.late" }]);
  const elsewhere = acknowledged(await request(app.inboundUrl, { body: '{"type":"paid"}', headers: JSON_TYPE }));
  const found = async (query) => idsOf(await account.events(query));
  expect(await found(`app_slug=${account.app_slug}`)).toEqual([sent.id, paid.id]);
  expect(await found("event_type=paid")).toEqual([elsewhere, paid.id]);
  expect(await found("app_slug=other&event_type=paid")).toEqual([elsewhere]);
  expect(await found("event_type=%25")).toEqual([]);
});

test("since is included and until is not, in any offset", async () => {
  const account = await newAccount();
  const [first, second, third] = await sendInOrder(account, [{}, {}, {}]);
  const found = async (query) => idsOf(await account.events(query));
  const inOffset = (hours, offset) =>
    new Date(Date.parse(second.receivedAt) + hours * 3600_000).toISOString().replace("Z", offset);
  // The first of these leaves its + unescaped, as a person types it.
  for (const time of [inOffset(9, "+09:00"), inOffset(9, "%2B09:00"), inOffset(-3.5, "-03:30"), second.receivedAt]) {
    expect(await found(`since=${time}`)).toEqual([third.id, second.id]);
    expect(await found(`until=${time}`)).toEqual([first.id]);
  }
  expect(await found(`since=${second.receivedAt}&until=${third.receivedAt}`)).toEqual([second.id]);
  const day = first.receivedAt.slice(0, 10);
  expect(await found(`since=${day}`)).toHaveLength(3);
  expect(await found(`until=${day}`)).toEqual([]);
});

test("filters by status in any case, and lists what is undelivered", async () => {
  const route = await newRoute({
    respond: (received, response) => JSON.parse(received.body).status ?? comeBackInAnHour(received, response),
  });
  const [failed, success, retrying] = idsOf(await sendInOrder(route, [{ status: 500 }, { status: 200 }, {}]));
  for (const [status, id] of Object.entries({ failed, success, retrying })) {
    await route.reaches(id, status);
    expect(idsOf(await route.events(`status=${status.toUpperCase()}&until=2100-01-01`))).toEqual([id]);
  }
  const undelivered = async (query) => answer(await route.api.get(`${route.appPath}/events/undelivered?${query}`));
  const page = await undelivered("limit=1");
  expect(idsOf(page.events)).toEqual([retrying]);
  expect(await undelivered(`cursor=${encodeURIComponent(page.nextCursor)}`)).toMatchObject({
    events: [{ id: failed }],
    nextCursor: null,
  });
});

test("a deleted event is gone, and so is its retry", async () => {
  const route = await newRoute();
  const deletions = [];
  route.receiver.respond = async (received) => {
    if (received.body.toString() !== "doomed") return received.headers["x-anyhook-attempt"] === "3" ? 200 : 500;
    deletions.push(await route.api.delete(`/events/${eventIdOf(received)}`));
    return 500;
  };
  const id = await route.send("doomed");
  await route.receiver.received(1);
  // Two retries of a later event outlast the one that the first would have had.
  const sentinel = await route.send("sentinel");
  await route.reaches(sentinel, "success");

  expect(deletions.map(({ status }) => status)).toEqual([204]);
  expect(idsOf(await route.events())).toEqual([sentinel]);
  expectError(await route.api.get(`/events/${id}`), 404);
  expectError(await route.api.get(`/events/${id}/body`), 404);
  expectError(await route.api.post(`/events/${id}/replay`), 404);
});

test.for([
  ["since=03/08/2026", "since"],
  ["until=2026-02-30", "until"],
  ["since=2026-08-03T09:00:00", /since.*(offset|ambiguous)/],
  ["since=2026-08-04&until=2026-08-03", /until.*since|since.*until/],
  ["limit=0", "limit"],
  ["limit=201", "limit"],
  ["limit=ten", "limit"],
  ["status=lost", "status"],
  ["cursor=nonsense", "cursor"],
  ["event_type=%00", "event_type"],
  ["appSlug=shop", "appSlug"],
])("?%s is 400, naming the cause", async ([query, cause]) => {
  const { api } = await newAccount();
  expectError(await api.get(`/events?${query}`), 400, cause);
});
