import { Keyring, payloadRecord } from "@anyhook/core";
import type { Driver } from "@anyhook/db";
import { connectPostgres } from "@anyhook/db/drivers/postgres";
import { ENCRYPTION_KEY, until } from "@anyhook/testkit";
import type { Defer } from "../cleanup.ts";
import { figure, table } from "../output.ts";
import { pace } from "../pace.ts";
import { githubSignature } from "../payloads.ts";
import { residentMb } from "../processes.ts";
import { githubAccount, serve } from "../serve.ts";
import { startSink } from "../sink.ts";
import { addEvents, HISTORY_ENDS_MS } from "./history.ts";

const LIVE_PER_S = 50;
const ALONE_S = 5;
const PARTS = 5;
const SEALED_AT_ONCE = 10_000;

async function sealPayloads(db: Driver): Promise<void> {
  const keyring = new Keyring([Buffer.from(ENCRYPTION_KEY, "base64")]);
  const body = Buffer.from('{"action":"replayed"}');
  const headers: [string, string][] = [["x-hub-signature-256", githubSignature(body)]];
  const payload = { method: "POST", base: "", path: "", query: null, headers, body };
  const events = (await db.query("select id, tenant_id from events order by id")).rows as [string, string][];
  while (events.length > 0) {
    const some = events.splice(0, SEALED_AT_ONCE);
    await db.query("insert into payloads (event_id, sealed) select * from unnest($1::uuid[], $2::bytea[])", [
      some.map(([id]) => id),
      some.map(([id, tenantId]) => payloadRecord.seal(keyring, tenantId, id, payload)),
    ]);
  }
}

/** Replays small events at full speed, while live ones arrive at the same app and go to the same destination. */
export async function measureReplay(defer: Defer, serverUrl: string, events: number): Promise<string> {
  const sink = await startSink();
  defer(sink.close);
  const relay = await serve(defer, "node", serverUrl);
  const { api, inbound_url, app_slug } = await githubAccount(relay.url, sink);
  const db = connectPostgres({ url: relay.databaseUrl, maxConnections: 1, connectTimeoutMs: 60_000 });
  defer(db.close);

  console.log(`Storing ${figure(events)} events`);
  const { app } = (await api.get(`/apps/${app_slug}`)).body;
  await addEvents(
    db,
    [{ appIds: [app.id], status: "failed", types: ["push"], justEnded: true }],
    events,
    HISTORY_ENDS_MS,
  );
  await sealPayloads(db);
  await db.query("vacuum analyze");
  await db.query("checkpoint");

  const lines = [["", "Replayed a second", "Memory, MB", "Live events, end to end: median, ms", "99th percentile, ms"]];
  async function watch(title: string, goOn: (elapsedS: number) => boolean): Promise<void> {
    const [startMs, before] = [performance.now(), sink.replayed()];
    const { endToEndP50Ms, endToEndP99Ms } = await pace(inbound_url, sink, LIVE_PER_S, goOn);
    const perS = (1000 * (sink.replayed() - before)) / (performance.now() - startMs);
    lines.push([title, ...[perS, residentMb(relay.pid), endToEndP50Ms, endToEndP99Ms].map(figure)]);
  }
  await pace(inbound_url, sink, LIVE_PER_S, (atS) => atS < ALONE_S);
  await watch("Before", (atS) => atS < ALONE_S);

  const range = { from: new Date(0).toISOString(), to: new Date(HISTORY_ENDS_MS).toISOString() };
  const { id } = (await api.post(`/apps/${app_slug}/replay`, range)).body.replay;
  for (let part = 1; part <= PARTS; part++) {
    await watch(`To ${(100 * part) / PARTS}%`, (atS) => atS < 1 || sink.replayed() < (events * part) / PARTS);
  }
  const replay = await until("the replay to end", async () => {
    const { replay } = (await api.get(`/replays/${id}`)).body;
    return replay.status === "done" && replay;
  });
  if (replay.delivered !== events || sink.replayed() !== events) {
    throw new Error(
      `Of ${events} events, ${replay.delivered} are counted as delivered and ${sink.replayed()} arrived.`,
    );
  }
  return table(lines);
}
