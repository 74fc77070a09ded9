// The storm's `--bucket`: bodies move to MinIO within seconds, while it fails and owners erase delivered events.
import { setTimeout as sleep } from "node:timers/promises";
import { idBoundary } from "@anyhook/core";
import { apiClient, queryPostgres, Seeded, startBucket, until } from "@anyhook/testkit";
import { type Bucket, checkArchive, openStored } from "./check-archive.ts";
import type { Faults, Targets } from "./faults.ts";
import { row, type Trial } from "./trial.ts";

const ARCHIVE_AFTER_MS = 3000;
const ERASERS = 4;
const ERASE_PAUSE_MS = 250;

interface Victim {
  id: string;
  app_id: string;
  slug: string;
  block_id: string | null;
}

function faultsOf(bucket: Bucket): Faults {
  const inflict =
    (fault: Bucket["fault"], meanwhile?: (targets: Targets) => Promise<void>) => async (targets: Targets) => {
      bucket.requests.length = 0;
      bucket.fault = fault;
      await until("a request to the bucket", () => bucket.requests.length > 0, 90_000);
      await (meanwhile?.(targets) ?? sleep(targets.random.between(200, 1500)));
      bucket.fault = null;
    };
  return {
    "the bucket refuses": inflict("refuses"),
    "the bucket hangs": inflict("hangs"),
    "the bucket's answers are lost": inflict("loses answers"),
    "the bucket's answers are lost, then kill -9 of both relays": inflict("loses answers", async ({ relays }) => {
      await Promise.all(relays.map((relay) => relay.kill().then(() => relay.restart())));
    }),
  };
}

export async function startArchive(trial: Trial, seed: number) {
  const bucket = await startBucket();
  trial.atEnd(bucket.stop);
  const random = new Seeded(`erasures ${seed}`);
  const erasedIds = new Set<string>();
  const erasers: Promise<void>[] = [];
  let isErasing = true;
  let checkedAtOnce = 0;
  const query = (text: string, params: unknown[]) => queryPostgres(trial.postgres.url, text, params);

  /** One that is not packed yet, is about to be, or long has been. An idempotency key would let its sender store it anew. */
  async function pickVictim(): Promise<Victim | undefined> {
    const ageMs = random.between(0, random.pick([2, 20]) * ARCHIVE_AFTER_MS);
    const sql = `select id, app_id, (select slug from apps where id = e.app_id), block_id
      from (select * from events where id > $1 order by id limit 100) e
      where status = 'success' and duplicate_hash is null and received_at < now() - interval '2 s' limit 1`;
    return (await query(sql, [idBoundary(Date.now() - ageMs)]))[0];
  }

  /** Looks where the event's bytes could be, right after a 204. */
  async function demandGone({ id, app_id, block_id }: Victim): Promise<void> {
    const sql = "select id, tenant_id, sealed from blocks where id = $1 or (app_id = $2 and stale_since is not null)";
    for (const block of await query(sql, [block_id, app_id])) {
      trial.demand(!(await openStored(bucket, block))?.has(id), "An erasure got 204 while a block held its event.");
    }
    checkedAtOnce += 1;
  }

  async function erase(relays: Targets["relays"], victim: Victim): Promise<void> {
    const byJob = random.chance(0.3);
    for (; !trial.over; await sleep(ERASE_PAUSE_MS)) {
      const api = apiClient(random.pick(relays).url, relays[0].apiKeys.get(victim.app_id));
      const call = byJob
        ? api.post(`/apps/${victim.slug}/erase`, { ids: [victim.id] })
        : api.delete(`/events/${victim.id}`);
      const { status } = await call.catch(() => ({ status: 0 }));
      // Postgres may be away.
      if (status === 204) await demandGone(victim).catch(() => {});
      if ([202, 204, 404].includes(status)) return;
      trial.demand([0, 429, 503].includes(status), `An erasure was answered ${status}.`);
    }
  }

  async function keepErasing(relays: Targets["relays"]): Promise<void> {
    for (; isErasing && !trial.over; await sleep(ERASE_PAUSE_MS)) {
      const victim = await pickVictim().catch(() => undefined);
      // An erasure does not reach a copy in a spool. One would have been written by now.
      if (!victim || erasedIds.has(victim.id) || relays.some((relay) => relay.spooledFiles() > 0)) continue;
      erasedIds.add(victim.id);
      await erase(relays, victim);
    }
  }

  return {
    env: { ...bucket.env, ANYHOOK_ARCHIVE_AFTER: `${ARCHIVE_AFTER_MS / 1000}s`, ANYHOOK_SWEEP_INTERVAL: "1s" },
    faults: faultsOf(bucket),
    begin(relays: Targets["relays"]): void {
      while (erasers.length < ERASERS) erasers.push(keepErasing(relays));
    },
    async report([relay]: Targets["relays"]): Promise<void> {
      isErasing = false;
      await Promise.all(erasers);
      await checkArchive(trial, bucket, relay, erasedIds);
      row(checkedAtOnce, "erasures got 204, and their blocks were searched at once");
    },
  };
}
