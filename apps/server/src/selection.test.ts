// On a controlled clock, so that a history can span days and its hourly counts come into use.

import { gzipSync } from "node:zlib";
import { listTables } from "@anyhook/db/copy";
import { openMigrated } from "@anyhook/db/store.fixture";
import { ADMIN_TOKEN, quickstart, Seeded, startReceiver } from "@anyhook/testkit";
import fc from "fast-check";
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from "vitest";
import { startClockedRelay } from "./clocked-relay.fixture.ts";

const START_MS = Date.parse("2026-08-03T00:00:00Z");
const HOUR_MS = 3_600_000;
const iso = (ms) => new Date(ms).toISOString();

let driver = null;
let relay = null;
let receiver = null;
beforeAll(async () => {
  driver = await openMigrated(inject("postgresUrl"));
  relay = await startClockedRelay(driver, START_MS);
  receiver = await startReceiver(({ target, body }) => JSON.parse(body).answers[target.at(-1)]);
});
afterAll(() => Promise.all([relay.close(), receiver.close()]).then(driver.close));

/** An app with two destinations, whose events over two days end in every way or are still waiting. */
async function newHistory(seed, count) {
  const random = new Seeded(seed);
  const { api, send, app_slug } = await quickstart(relay.url, {}, ADMIN_TOKEN);
  const path = `/apps/${app_slug}`;
  const get = async (route) => (await api.get(route)).body;
  await api.patch(path, { search_keys: ["customer"] });
  const add = async (fields) => (await api.post(`${path}/destinations`, fields)).body.added.id;
  const destinationIds = [];
  const sent = [];
  for (let index = 0; index < count; index++) {
    if (index === 2)
      destinationIds.push(await add({ url: `${receiver.url}/0`, retry_schedule: [], event_types: ["a.*", "b.*"] }));
    if (index === 8)
      destinationIds.push(await add({ url: `${receiver.url}/1`, retry_schedule: ["7d"], event_types: ["a.*"] }));
    const answers = [0, 1].map(() => random.pick([200, 200, 404, 503]));
    const body = {
      type: random.pick(["a.x", "a.y", "b.x", "c"]),
      customer: random.pick(["cus_1", "cus_10", "Müller"]),
      answers,
    };
    sent.push({ ...body, id: await send(JSON.stringify(body), { "content-type": "application/json" }) });
    await relay.goTo(relay.now() + random.between(1, (96 * HOUR_MS) / count));
  }
  return { api, path, get, random, destinationIds, sent, app_slug };
}

/** What a selection should give, worked out from each event as the API shows it in full. */
function expected(events, selection, { forReplay = false } = {}) {
  const { from, to, status, outcome, event_type, destination_id, response_status, q, key, filter } = selection;
  return events.filter((event) => {
    const body = JSON.parse(event.inboundBody);
    const delivery = event.deliveries.findLast(({ destinationId }) => destinationId === destination_id);
    if (destination_id && !delivery && !forReplay) return false;
    const response = delivery ? delivery.attempts.at(-1)?.responseStatus : event.outboundStatus;
    return (
      event.receivedAt >= from &&
      event.receivedAt < to &&
      (status?.includes((delivery ?? event).status) ?? true) &&
      ((outcome?.includes(event.outcome) ?? true) ||
        (status?.includes("success") && (delivery ?? event).status !== "success")) &&
      (!event_type || new RegExp(`^${event_type.replace(".", "\\.").replace("*", ".*")}$`).test(body.type)) &&
      (!response_status || new RegExp(`^${response_status.replaceAll("x", ".")}$`).test(response)) &&
      (!q || body.customer.includes(q)) &&
      (!key || body.customer === key) &&
      (!filter || body.answers.includes(filter.body.answers))
    );
  });
}

function selections({ destinationIds }, fromMs) {
  const sometimes = (...values) =>
    fc
      .option(fc.constantFrom(...values), { nil: undefined, freq: 2 })
      .chain((value) => fc.constantFrom(value, undefined));
  return fc.record({
    from: fc.constantFrom(fromMs, fromMs + 7 * HOUR_MS + 1234).map(iso),
    to: fc.constantFrom(fromMs + 30 * HOUR_MS, fromMs + 240 * HOUR_MS).map(iso),
    status: sometimes(["failed"], ["success"], ["retrying", "queued"], ["success", "retrying"], ["success", "failed"]),
    outcome: sometimes(["delivered"], ["stored", "filtered"]),
    event_type: sometimes("a.*", "*.x", "a.x"),
    destination_id: sometimes(...destinationIds),
    response_status: sometimes("200", "5xx", "404"),
    q: sometimes("cus_1", "Müller"),
    key: sometimes("cus_1"),
    filter: sometimes({ body: { answers: 503 } }),
  });
}

const queryOf = ({ from, to, filter, ...rest }) =>
  new URLSearchParams(
    Object.entries({ ...rest, since: from, until: to, filter: JSON.stringify(filter) }).filter(([, value]) => value),
  );
const idsOf = (events) => events.map(({ id }) => id).sort();

test("the log, the chart, a dry run, a replay and an erasure agree on any selection", async () => {
  const fromMs = relay.now();
  const history = await newHistory("agree", 48);
  const { api, path, get, random } = history;
  const inFull = async () =>
    Promise.all((await get("/events?limit=200")).events.map(async ({ id }) => (await get(`/events/${id}`)).event));
  expect((await driver.query("select from event_counts")).rows.length).toBeGreaterThan(2);
  let events = await inFull();
  const acted = { replayed: 0, erased: 0 };

  for (const [index, selection] of fc.sample(selections(history, fromMs), { seed: 1, numRuns: 54 }).entries()) {
    const told = JSON.stringify(selection);
    const wanted = expected(events, selection);
    const logged = [];
    for (let cursor = ""; cursor !== null; ) {
      const page = await get(`/events?${queryOf(selection)}&limit=15&cursor=${cursor}`);
      logged.push(...page.events);
      cursor = page.nextCursor;
    }
    expect(idsOf(logged), told).toEqual(idsOf(wanted));

    for (const { start, end, counts } of (
      await get(`/stats/events?${queryOf(selection)}&buckets=${random.pick([1, 7, 60])}`)
    ).buckets) {
      const inBucket = logged.filter(({ receivedAt }) => receivedAt >= start && receivedAt < end);
      const tally = {};
      for (const { status, destinationStatus = status } of inBucket)
        tally[destinationStatus] = (tally[destinationStatus] ?? 0) + 1;
      expect(counts, `${told} at ${start}`).toEqual(tally);
    }

    expect((await api.post(`${path}/erase`, { ...selection, dry_run: true })).body, told).toEqual({
      matched: wanted.length,
      exact: true,
    });
    const replayable = expected(events, selection, { forReplay: true });
    const forecast = (await api.post(`${path}/replay`, { ...selection, dry_run: true })).body;
    expect(forecast.matched, told).toBe(replayable.length);

    if (index % 6 === 0 && replayable.length > 0) {
      const before = receiver.requests.length;
      await api.post(`${path}/replay`, selection);
      await relay.idle();
      const resent = receiver.requests
        .slice(before)
        .filter(({ headers }) => headers["x-anyhook-replay"] && headers["x-anyhook-attempt"] === "1");
      for (const [place, id] of history.destinationIds.entries()) {
        expect(resent.filter(({ target }) => target === `/${place}`).length, told).toBe(forecast.deliveries[id] ?? 0);
      }
      expect(idsOf(replayable)).toEqual(
        expect.arrayContaining(resent.map(({ headers }) => headers["x-anyhook-event-id"])),
      );
      acted.replayed += resent.length;
    } else if (index % 6 === 3 && wanted.length > 0 && wanted.length < 8) {
      await api.post(`${path}/erase`, selection);
      await relay.idle();
      expect(idsOf((await get("/events?limit=200")).events), told).toEqual(
        idsOf(events.filter((event) => !wanted.includes(event))),
      );
      acted.erased += wanted.length;
    } else continue;
    // Half the time, the changes are folded into the hourly counts before the next look.
    if (random.pick([true, false])) await relay.goTo(relay.now() + HOUR_MS);
    events = await inFull();
  }
  expect(Math.min(acted.replayed, acted.erased)).toBeGreaterThan(2);

  const { destinations } = await get(`${path}/health`);
  for (const { id, backlog } of destinations) {
    const waiting = events
      .flatMap(({ deliveries }) => deliveries)
      .filter((each) => each.destinationId === id && each.waitingFor);
    expect(backlog).toBe(waiting.length);
  }
  expect(relay.errors).toEqual([]);
});

test("a destination's figures are the same from the hourly counts as from its attempts", async () => {
  const fromMs = relay.now();
  const { path, get, destinationIds, sent } = await newHistory("figures", 20);
  const figures = () =>
    get(`${path}/destinations/${destinationIds[0]}/stats?since=${iso(fromMs)}&until=${iso(relay.now())}&buckets=5`);
  const kept = await figures();
  const tried = sent.slice(2).filter(({ type }) => type !== "c");
  expect(kept.buckets.reduce((sum, { responses }) => sum + (responses[503] ?? 0), 0)).toBe(
    tried.filter(({ answers }) => answers[0] === 503).length,
  );
  expect(
    (await driver.query("delete from attempt_counts where destination_id = $1 returning 1", [destinationIds[0]])).rows,
  ).not.toEqual([]);
  expect(await figures()).not.toEqual(kept);
  await driver.query("update apps set counted_until = null, next_prune_at = 'infinity'");
  expect(await figures()).toEqual(kept);
});

test("after an erasure, no row names its events or their deliveries, and no hash of their keys is left", async () => {
  const { api, path, get, sent } = await newHistory("erasure", 14);
  const theirs = sent.filter(({ customer }) => customer === "cus_1");
  await api.post(`${path}/replay`, { ids: idsOf(theirs) });
  await relay.idle();
  const events = await Promise.all(theirs.map(async ({ id }) => (await get(`/events/${id}`)).event));
  const { rows } = await driver.query("select distinct value_hash::text from search_keys where event_id = any($1)", [
    idsOf(theirs),
  ]);
  const traces = [...idsOf(theirs), ...idsOf(events.flatMap(({ deliveries }) => deliveries)), ...rows.flat()];
  async function tablesWithTraces() {
    const found = [];
    for (const table of await listTables(driver)) {
      const holds = await driver.query(`select from ${table} t where t::text ~ $1 limit 1`, [traces.join("|")]);
      if (holds.rows.length > 0) found.push(table);
    }
    return found;
  }
  expect(await tablesWithTraces()).toEqual(expect.arrayContaining(["events", "attempts", "search_keys"]));

  await api.post(`${path}/erase`, { key: "cus_1" });
  await relay.idle();
  expect(await tablesWithTraces()).toEqual([]);
  expect((await driver.query("select from jobs where sealed_input is not null")).rows).toEqual([]);
  expect((await get("/events")).events).toHaveLength(sent.length - theirs.length);
});

test("an erasure counts the bodies that its search could not read, and a dry run names them", async () => {
  const { api, send, app_slug } = await quickstart(relay.url, {}, ADMIN_TOKEN);
  const erase = async (fields) => (await api.post(`/apps/${app_slug}/erase`, fields)).body;
  const body = '{"name":"needle"}';
  await Promise.all([send(body), send("{}")]);
  const damaged = await send(body);
  await driver.query("update payloads set sealed = sealed || '\\x00' where event_id = $1", [damaged]);
  const inflatesTooFar = await send(gzipSync(body.padEnd(2_000_000)), { "content-encoding": "gzip" });

  for (const search of [{ q: "needle" }, { filter: { body: { name: "needle" } } }]) {
    const { unread_ids, ...counts } = await erase({ ...search, dry_run: true });
    expect(counts).toEqual({ matched: 1, exact: true, unread: 2 });
    expect(unread_ids.sort()).toEqual([damaged, inflatesTooFar].sort());
  }
  const { job } = await erase({ q: "needle" });
  await relay.idle();
  expect((await api.get(`/jobs/${job.id}`)).body.job).toMatchObject({
    status: "done",
    result: { erased: 1, unread: 2 },
  });
});

test("a replay by key finds all of its events, though the search keys change meanwhile", async () => {
  const { api, send, app_slug } = await quickstart(relay.url, { destination_url: `${receiver.url}/0` }, ADMIN_TOKEN);
  const path = `/apps/${app_slug}`;
  await api.patch(path, { search_keys: ["customer"] });
  for (const order of [1, 2, 3, 4]) await send(JSON.stringify({ customer: "cus_1", order, answers: [200] }));
  await relay.goTo(relay.now() + 1000);

  const { replay } = (await api.post(`${path}/replay`, { key: "cus_1", rate_per_s: 1 })).body;
  await api.patch(path, { search_keys: ["order"] });
  for (let seconds = 0; seconds < 6; seconds++) await relay.goTo(relay.now() + 1000);
  expect((await api.get(`/replays/${replay.id}`)).body.replay).toMatchObject({ status: "done", delivered: 4 });
  expect((await api.get(path)).body.app.searchKeysReady).toBe(true);
  expect((await api.get("/events?key=3")).body.events).toHaveLength(1);
});

// Last, because the process's own clock goes back when it ends.
test("a search that runs out of time gives a cursor, and a replay or an erasure carries on by itself", async () => {
  const { api, send, app_slug } = await quickstart(relay.url, {}, ADMIN_TOKEN);
  const path = `/apps/${app_slug}`;
  const range = `since=${iso(relay.now())}&until=${iso(relay.now() + 1)}`;
  // No two of these are opened by one statement, and each such statement seems to take two seconds.
  const ids = [];
  for (const word of ["needle", "hay", "needle", "hay"])
    ids.push(await send(JSON.stringify({ word, answers: [200] }).padEnd(4_200_000)));
  await api.post(`${path}/destinations`, { url: `${receiver.url}/0` });
  const [{ query }, { now }] = [driver, performance];
  let aheadMs = 0;
  driver.query = (text, params) => {
    if (text.includes("read_bodies(")) aheadMs += 2000;
    return query(text, params);
  };
  performance.now = () => now.call(performance) + aheadMs;
  onTestFinished(() => {
    driver.query = query;
    performance.now = now;
  });
  async function follow(call, cursorName) {
    const answers = [(await call(undefined)).body];
    while (answers.at(-1)[cursorName]) answers.push((await call(answers.at(-1)[cursorName])).body);
    return answers;
  }

  const pages = await follow((cursor = "") => api.get(`/events?q=needle&cursor=${cursor}`), "nextCursor");
  expect(pages.map(({ events }) => idsOf(events))).toEqual([[], [ids[2]], [], [ids[0]]]);
  const charts = await follow(
    (cursor = "") => api.get(`/stats/events?q=needle&${range}&cursor=${cursor}`),
    "nextCursor",
  );
  expect(charts.map(({ buckets }) => buckets[0].counts.success)).toEqual([undefined, 1, undefined, 1]);
  const counts = await follow(
    (cursor) => api.post(`${path}/erase`, { q: "needle", dry_run: true, cursor }),
    "next_cursor",
  );
  expect(counts.map(({ matched, exact }) => [matched, exact])).toEqual([
    [0, false],
    [1, false],
    [0, false],
    [1, true],
  ]);

  const { replay } = (await api.post(`${path}/replay`, { q: "needle" })).body;
  expect(replay.total).toBe(3);
  await relay.idle();
  expect((await api.get(`/replays/${replay.id}`)).body.replay).toMatchObject({
    status: "done",
    total: 2,
    delivered: 2,
  });
  expect((await api.get("/usage")).body.replayed_today).toBe(2);
  await api.post(`${path}/erase`, { q: "needle" });
  await relay.idle();
  expect(idsOf((await api.get("/events")).body.events)).toEqual([ids[1], ids[3]]);
});
