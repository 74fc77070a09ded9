import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openSession } from "@anyhook/db/drivers/postgres";
import { migrate } from "@anyhook/db/migrate";
import { readMigrations } from "@anyhook/db/migrations/files";
import { commandOf, percentile, ROOT, temporaryDirectory } from "@anyhook/testkit";
import { post } from "./sender.ts";
import { row, shown, Trial } from "./trial.ts";

const BODY_BYTES = 2000;
const RATE_PER_S = 200;
const ANSWER_MS = 1000;
const WARM_UP_EVENTS = 20;
const CONNECT_MS = 5000;
/** How long a reader, such as a backup, holds the table that the migration must alter. */
const READER_MS = 3000;

export interface MigrationOptions {
  events: number;
  plant?: "blocking-index";
}

/** Today's migrations, and two more such as the next release might bring. */
function nextRelease(trial: Trial, { plant }: MigrationOptions): string {
  const folder = temporaryDirectory();
  trial.atEnd(() => rmSync(folder, { recursive: true, force: true }));
  cpSync(join(ROOT, "migrations"), folder, { recursive: true });
  for (const sql of [
    `ALTER TABLE "events" ADD COLUMN "label" text;`,
    `CREATE INDEX ${plant ? "" : "CONCURRENTLY "}"events_by_source" ON "events" ("source", "event_type", "received_at");`,
  ]) {
    writeFileSync(join(folder, `${String(readMigrations(folder).length).padStart(4, "0")}_next.sql`), sql);
  }
  return folder;
}

async function migrateUnderLoad(trial: Trial, options: MigrationOptions): Promise<void> {
  const { ledger, postgres } = trial;
  // With a spool, ingest would answer in time even if the migration blocked it.
  const relay = await trial.startRelay(commandOf("node"), postgres.url, { ANYHOOK_SPOOL_MAX_BYTES: "0" });
  const path = await relay.addApp({ url: trial.receiver.url, timeout_s: 5 });
  while (ledger.messages < WARM_UP_EVENTS) await post(relay.pool, path, ledger, ledger.messages++);

  const [migrator, reader] = [await openSession(postgres.url, CONNECT_MS), await openSession(postgres.url, CONNECT_MS)];
  for (const session of [migrator, reader]) trial.atEnd(session.close);
  trial.say(`storing ${shown(options.events)} events`);
  await migrator.query(
    `insert into events (id, tenant_id, app_id, received_at, finished_at, body_bytes, status, source, event_type)
     select new_id(at), tenant_id, app_id, at, at, 0, 'success', source, 'type.' || n % 50
     from (select * from events limit 1) first, generate_series($1::integer, 1, -1) n,
          lateral (select now() - n * interval '10 ms' as at) arrival`,
    [options.events],
  );
  await migrator.query("checkpoint");

  const answersMs: number[] = [];
  async function send(message: number): Promise<void> {
    const sentMs = performance.now();
    const { status, error } = await post(relay.pool, path, ledger, message);
    answersMs.push(performance.now() - sentMs);
    trial.demand(status === 200, `The relay answered: ${error ?? status}.`);
  }
  const load = setInterval(() => void send(ledger.messages++), 1000 / RATE_PER_S);
  trial.atEnd(() => clearInterval(load));

  await reader.query("begin");
  await reader.query("select from events limit 1");
  await Promise.all([
    sleep(READER_MS).then(() => reader.query("commit")),
    migrate(migrator, nextRelease(trial, options), (name, what) => trial.say(`${name} waits for ${what}`)),
  ]);
  trial.say("migrated");
  clearInterval(load);

  await trial.progressTo(() => answersMs.length + WARM_UP_EVENTS === ledger.messages);
  await trial.compare();
  const late = answersMs.filter((ms) => ms > ANSWER_MS).length;
  row(percentile(answersMs, 0.5), "ms for the median answer");
  row(percentile(answersMs, 1), "ms for the slowest");
  trial.demand(late === 0, `${late} answers took more than a second.`);
}

/** Steady load while a migration waits for a busy table, alters it and indexes it. */
export const migration = (options: MigrationOptions) =>
  Trial.run(BODY_BYTES, (trial) => migrateUnderLoad(trial, options));
