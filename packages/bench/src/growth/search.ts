import { connectPostgres } from "@anyhook/db/drivers/postgres";
import type { Defer } from "../cleanup.ts";
import { figure, table } from "../output.ts";
import { saturate } from "../saturate.ts";
import { githubAccount, serve } from "../serve.ts";
import { startSink } from "../sink.ts";
import { median } from "../statistics.ts";
import { addEvents, addSearchKeys, HISTORY_ENDS_MS } from "./history.ts";

const FILL_S = 6;
const RUNS = 5;

async function timed(work: () => Promise<void>): Promise<number[]> {
  const times: number[] = [];
  for (let run = 0; run <= RUNS; run++) {
    const startMs = performance.now();
    await work();
    times.push(performance.now() - startMs);
  }
  // The first run only warms up.
  return times.slice(1);
}

/** How fast `q` reads real bodies, and how long a search key takes among many events. */
export async function measureSearch(defer: Defer, serverUrl: string, events: number): Promise<string> {
  const sink = await startSink();
  defer(sink.close);
  const relay = await serve(defer, "node", serverUrl);
  const { api, inbound_url } = await githubAccount(relay.url, sink);
  const { ids } = await saturate(inbound_url, FILL_S, relay.scratch);
  const lines = [["", "Median", "Range"]];
  const report = (title: string, values: number[]) =>
    lines.push([title, figure(median(values)), `${figure(Math.min(...values))} to ${figure(Math.max(...values))}`]);

  for (const query of ["q=in-no-body", "q=ann@example.com", 'filter={"body":{"absent":1}}']) {
    const times = await timed(async () => {
      for (let cursor = ""; cursor !== null; )
        cursor = (await api.get(`/events?${query}&cursor=${cursor}`)).body.nextCursor;
    });
    report(
      `${query}, events a second`,
      times.map((ms) => (1000 * ids.length) / ms),
    );
  }

  console.log(`Storing ${figure(events)} events`);
  const db = connectPostgres({ url: relay.databaseUrl, maxConnections: 1, connectTimeoutMs: 60_000 });
  defer(db.close);
  const { app } = (
    await api.post("/apps", { name: "keyed", search_keys: ["customer"], destinations: [{ url: sink.url }] })
  ).body;
  await db.query("update apps set next_prune_at = 'infinity'");
  await addEvents(db, [{ appIds: [app.id], status: "success", types: ["push"] }], events, HISTORY_ENDS_MS);
  await addSearchKeys(db, app.id);
  await db.query("vacuum analyze");
  const times = await timed(async () => {
    const found = (await api.get("/events?app_slug=keyed&key=cus_1")).body.events.length;
    if (found !== 50) throw new Error(`The key found ${found} events, not 50.`);
  });
  report("A search key's 50 events, ms", times);
  return table(lines);
}
