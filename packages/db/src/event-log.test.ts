import fc from "fast-check";
import { afterAll, beforeAll, expect, inject, test } from "vitest";
import * as store from "./index.ts";
import { logOf, newApp, openMigrated, QUOTAS, timedId } from "./store.fixture.ts";

const STORED = store.EVENT_STATUSES.filter((status) => status !== "circuit_open");

let db = null;
let driver = null;
beforeAll(async () => {
  driver = await openMigrated(inject("postgresUrl"));
  db = store.createDatabase(driver, Date.now);
});
afterAll(() => driver.close());

async function anotherAppOf({ tenant }, options = {}) {
  const app = await newApp(db, options);
  await db.query("update apps set tenant_id = $1 where id = $2", [tenant.id, app.write.id]);
  await db.query("update destinations set tenant_id = $1 where app_id = $2", [tenant.id, app.write.id]);
  return { ...app, filter: { tenantId: tenant.id, appId: app.write.id } };
}

const openBreaker = (app) =>
  db.query("update destinations set breaker_opened_at = now() where id = $1", [app.destinationIds[0]]);

/** Each is `{app, status, eventType}`, later ones newer. All arrived and ended at `at`. */
async function insert(events, at = new Date()) {
  const rows = events.map(({ app, ...event }) => ({ ...app.filter, ...event, id: timedId(at) }));
  await db.query(
    `insert into events (id, tenant_id, app_id, received_at, finished_at, body_bytes, status, source, event_type)
     select id, "tenantId", "appId", $2, $2, 0, status, 'generic', "eventType"
     from jsonb_to_recordset($1) as given (id uuid, "tenantId" uuid, "appId" uuid, status text, "eventType" text)`,
    [JSON.stringify(rows), at],
  );
  return rows;
}

/** Statements one after another use one connection, so they can share a transaction. */
async function rowsReadBy(work) {
  const count = async () =>
    Number(
      (
        await db.query(
          "select sum(pg_stat_get_xact_tuples_returned(oid)) from pg_class where relname like 'events%' and relkind in ('r', 'i')",
        )
      ).rows[0][0],
    );
  await db.query("begin");
  try {
    const before = await count();
    await work();
    return (await count()) - before;
  } finally {
    await db.query("rollback");
  }
}

test("what is rare in the log is found without reading the rest, though statistics say that every event matches", async () => {
  const busy = await newApp(db);
  const [quiet, held] = [await anotherAppOf(busy), await anotherAppOf(busy)];
  const many = (count, event) => Array(count).fill(event);
  await insert([
    { app: busy, status: "failed", eventType: "rare" },
    { app: quiet, status: "success", eventType: "common" },
    ...many(4000, { app: busy, status: "success", eventType: "common" }),
  ]);
  await db.query("analyze");
  await insert([
    ...many(1000, { app: busy, status: "queued", eventType: "common" }),
    ...many(1000, { app: held, status: "queued", eventType: "common" }),
  ]);
  await openBreaker(held);

  for (const [filter, found, most = 60] of [
    [{ tenantId: busy.tenant.id }, 10],
    [{ tenantId: busy.tenant.id, eventType: "absent" }, 0],
    [{ ...busy.filter, statuses: ["success"] }, 10],
    [{ ...busy.filter, statuses: ["circuit_open"] }, 0],
    [{ ...busy.filter, eventType: "rare" }, 1],
    [{ ...busy.filter, statuses: ["success", "queued"], eventType: "rare" }, 0, 500],
    [{ ...quiet.filter, statuses: ["success"], eventType: "common" }, 1],
    [{ ...busy.filter, statuses: ["queued"], eventType: "common" }, 10, 300],
    [{ ...held.filter, statuses: ["queued", "success"] }, 0],
    [{ ...quiet.filter, statuses: ["success", "queued"] }, 1],
    [{ ...quiet.filter, eventType: "common" }, 1],
    [quiet.filter, 1],
  ]) {
    const read = await rowsReadBy(async () => expect(await logOf(db, filter, 10)).toHaveLength(found));
    expect(read, JSON.stringify(filter)).toBeGreaterThanOrEqual(found);
    expect(read, JSON.stringify(filter)).toBeLessThan(most);
  }
  const rare = { ...busy.filter, eventType: "rare" };
  expect(await rowsReadBy(() => store.countEvents(db, rare))).toBeLessThan(60);

  // These two look up one app's events by a plan that is made before the app is known.
  const bounds = { keptEvents: 10, keptBytes: 1000, alertingRun: 10 };
  for (const app of [quiet, busy])
    expect(await rowsReadBy(() => store.afterRejections(db, [app.filter], bounds))).toBeLessThan(50);
  const empty = await anotherAppOf(busy);
  await db.query("update apps set next_prune_at = '-infinity' where id = $1", [empty.write.id]);
  expect(await rowsReadBy(() => store.pruneApp(db, QUOTAS, 10))).toBeLessThan(50);
});

test("a page is the newest of the events that match", async () => {
  const first = await newApp(db);
  const [held, halfHeld, deleted] = [
    await anotherAppOf(first),
    await anotherAppOf(first, { destinations: 2 }),
    await anotherAppOf(first),
  ];
  const apps = [first, held, halfHeld, deleted, await newApp(db)];
  const eventType = fc.constantFrom(undefined, "a", "b");
  const event = fc.record({ app: fc.constantFrom(...apps), status: fc.constantFrom(...STORED), eventType });
  const events = await insert(fc.sample(event, { seed: 1, numRuns: 300 }));

  // Every other event of the half-held app waits for the destination whose breaker is open.
  const waitingForBreaker = events.filter(({ appId }, index) => appId === halfHeld.write.id && index % 2);
  await db.query(
    `insert into deliveries (id, event_id, destination_id, status, is_replay)
     select id, id, $2, 'queued', false from unnest($1::uuid[]) id`,
    [waitingForBreaker.map(({ id }) => id), halfHeld.destinationIds[0]],
  );
  // The rest wait for its other destination.
  await db.query(
    `with made as (insert into deliveries (id, event_id, destination_id, status, is_replay)
                   select gen_random_uuid(), id, $2, 'queued', false from unnest($1::uuid[]) id returning *)
     insert into waiting (delivery_id, destination_id, seq, due_at, body_bytes, blocked)
     select id, destination_id, seq, now(), 0, false from made`,
    [events.filter(({ appId }) => appId === halfHeld.write.id).map(({ id }) => id), halfHeld.destinationIds[1]],
  );
  for (const app of [held, halfHeld]) await openBreaker(app);
  await db.query("update apps set deleted_at = now() where id = $1", [deleted.write.id]);
  const isHeld = (event) =>
    ["queued", "retrying"].includes(event.status) &&
    (event.appId === held.write.id || waitingForBreaker.includes(event));
  const visible = events
    .map((event) => ({ ...event, status: isHeld(event) ? "circuit_open" : event.status }))
    .filter(({ tenantId, appId }) => tenantId === first.tenant.id && appId !== deleted.write.id)
    .reverse();

  const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
  const id = optional(fc.constantFrom(...events.map(({ id }) => id)));
  const filters = fc.record({
    appId: optional(fc.constantFrom(...apps.map(({ write }) => write.id))),
    statuses: optional(fc.subarray([...store.EVENT_STATUSES], { minLength: 1 })),
    eventType,
    afterId: id,
    beforeId: id,
  });
  await fc.assert(
    fc.asyncProperty(filters, fc.integer({ min: 1, max: 20 }), async (filter, limit) => {
      const expected = visible.filter(
        (event) =>
          event.appId === (filter.appId ?? event.appId) &&
          event.eventType === (filter.eventType ?? event.eventType) &&
          (filter.statuses?.includes(event.status) ?? true) &&
          event.id > (filter.afterId ?? "") &&
          event.id < (filter.beforeId ?? "z"),
      );
      const page = await logOf(db, { ...filter, tenantId: first.tenant.id }, limit);
      const brief = ({ id, status }) => [id, status];
      expect(page.map(brief)).toEqual(expected.slice(0, limit).map(brief));
    }),
    { seed: 1, numRuns: 150 },
  );
});
