import { describe, expect, inject, onTestFinished, test } from "vitest";
import * as store from "./index.ts";
import { BREAKER, newApp, openMigrated, QUOTAS, resultOf } from "./store.fixture.ts";

const postgresUrl = inject("postgresUrl");

describe.skipIf(!postgresUrl)("on a Postgres server", () => {
  /** Statements one after another use the pool's one connection, so they can share a transaction. */
  async function oneConnection() {
    const driver = await openMigrated(postgresUrl);
    onTestFinished(driver.close);
    return store.createDatabase(driver, Date.now);
  }

  test("accept waits for the disk even where the database by default would not", async () => {
    const db = await oneConnection();
    const app = await newApp(db);
    await db.query("set synchronous_commit = off");
    await db.query("begin");
    await store.acceptEvents(db, [app.event()], QUOTAS);
    expect((await db.query("show synchronous_commit")).rows).toEqual([["on"]]);
  });

  test("a destination's backlog is counted exactly while many commits change it at once", async () => {
    const db = await oneConnection();
    const app = await newApp(db);
    async function acceptMany() {
      for (let commit = 0; commit < 100; commit++) await store.acceptEvents(db, [app.event(), app.event()], QUOTAS);
    }
    await Promise.all(Array.from({ length: 6 }, acceptMany));
    expect((await db.query("select backlog_of($1)", app.destinationIds)).rows).toEqual([[1200]]);
  });

  test("plans made on empty tables read only a few rows beside a backlog, and beside one blocked behind an order key", async () => {
    const db = await oneConnection();
    const [backlogged, healthy, ordered] = [await newApp(db), await newApp(db), await newApp(db)];
    const ofOneKey = () => ordered.event({ orderHashes: [Buffer.from("one key")] });
    async function cycle() {
      await store.acceptEvents(db, [healthy.event(), backlogged.event(), ofOneKey()], QUOTAS);
      await store.dueDestinations(db, ["http"], 10);
      const leases = [
        ...(await healthy.claim()),
        ...(await ordered.claim()),
        ...(await backlogged.claim({ slots: 2 })),
      ];
      await store.settleAttempts(
        db,
        leases.map((lease) => resultOf(lease)),
        BREAKER,
      );
      await store.planWakeUps(db, {
        kinds: ["http"],
        destinationIds: backlogged.destinationIds,
        watchLeasesOf: [],
        maxLeased: 64,
        maxDelayMs: 1,
      });
    }
    await db.query("analyze");
    await cycle();
    for (let batch = 0; batch < 50; batch++) {
      await store.acceptEvents(
        db,
        Array.from({ length: 200 }, (_, index) => (index % 2 ? backlogged.event() : ofOneKey())),
        QUOTAS,
      );
    }

    const rowsRead = async () =>
      Number(
        (
          await db.query(
            `select sum(pg_stat_get_xact_tuples_returned(oid)) from pg_class where relnamespace = 'public'::regnamespace`,
          )
        ).rows[0][0],
      );
    await db.query("begin");
    const before = await rowsRead();
    await cycle();
    expect((await rowsRead()) - before).toBeGreaterThan(0);
    expect((await rowsRead()) - before).toBeLessThan(2000);
  });
});
