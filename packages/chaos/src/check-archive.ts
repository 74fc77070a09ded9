// Opens every object in the bucket after a storm, and compares it with the ledger and the database.
import { setTimeout as sleep } from "node:timers/promises";
import { decodeRequest, idBoundary, Keyring, openBlock } from "@anyhook/core";
import { ENCRYPTION_KEY, queryPostgres, type startBucket, until } from "@anyhook/testkit";
import type { RelayUnderTest } from "./relay-under-test.ts";
import { row, shown, type Trial } from "./trial.ts";

export type Bucket = Awaited<ReturnType<typeof startBucket>>;

const SAMPLE_EVENTS = 200;
/** Longer than a lease and a failed job's longest wait. */
const TIDY_MS = 400_000;
const UNTIDY = `select count(*) from (
  select from payloads
  union all select from blocks where stage <> 'archived' or stale_since is not null
  union all select from jobs where type = 'erase' and status = 'running') untidy`;
const NEXT_BLOCKS = `select id, tenant_id, app_id, sealed,
    array(select id::text from events where id = any(b.event_ids) and block_id = b.id) as ids
  from blocks b where id > $1 order by id limit 100`;

const keyring = new Keyring([Buffer.from(ENCRYPTION_KEY, "base64")]);

/** Null where its object is missing. */
export async function openStored(bucket: Bucket, block: { id: string; tenant_id: string; sealed: Buffer | null }) {
  const sealed = block.sealed ?? (await bucket.get(`blocks/${block.id}`));
  if (sealed.includes("<Code>NoSuchKey<")) return null;
  return openBlock(keyring, { id: block.id, tenantId: block.tenant_id }, sealed);
}

async function* everyBlock(query: (text: string, params: unknown[]) => ReturnType<typeof queryPostgres>) {
  let page = await query(NEXT_BLOCKS, [idBoundary(0)]);
  for (; page.length > 0; page = await query(NEXT_BLOCKS, [page.at(-1).id])) yield* page;
}

export async function checkArchive(trial: Trial, bucket: Bucket, relay: RelayUnderTest, erasedIds: Set<string>) {
  const { ledger } = trial;
  const query = (text: string, params?: unknown[]) => queryPostgres(trial.postgres.url, text, params);
  for (let left = Number.POSITIVE_INFINITY; left > 0; ) {
    const before = left;
    await until(
      "more bodies to reach the bucket",
      async () => {
        await sleep(1000);
        left = Number((await query(UNTIDY))[0].count);
        return left < before;
      },
      TIDY_MS,
    );
  }

  const blockIds = new Set<string>();
  const found = { kept: 0, strays: 0, erased: 0, sampled: 0, misread: 0 };
  const sampleEvery = Math.ceil(ledger.acknowledged / SAMPLE_EVENTS);
  for await (const block of everyBlock(query)) {
    blockIds.add(block.id);
    const named = new Set(block.ids);
    for (const [id, request] of (await openStored(bucket, block)) ?? []) {
      if (erasedIds.has(id)) found.erased += 1;
      if (!named.has(id)) found.strays += 1;
      const { headers, body } = decodeRequest(request);
      const message = Number(headers.find(([name]) => name === "x-message")?.[1]);
      if (!named.has(id) || !ledger.arrivedAs(message, id) || !ledger.bodyOf(message).equals(body)) continue;
      ledger.noteKept(message, id);
      if (++found.kept % sampleEvery !== 0) continue;
      const authorization = `Bearer ${relay.apiKeys.get(block.app_id)}`;
      const answer = await fetch(`${relay.url}/api/v1/events/${id}/body`, { headers: { authorization } });
      found.sampled += 1;
      if (!ledger.bodyOf(message).equals(Buffer.from(await answer.arrayBuffer()))) found.misread += 1;
    }
  }
  const orphans = (await bucket.names("blocks")).filter((name) => !blockIds.has(name)).length;
  const lost = ledger.countNeitherKeptNor([...erasedIds]);
  const failedJobs = (await query("select from jobs where type = 'erase' and status <> 'done'")).length;

  row(found.kept, `events are in the bucket with their own bytes, in ${shown(blockIds.size)} objects`);
  row(found.sampled - found.misread, "of them were sampled, and read back exactly through the API");
  row(erasedIds.size, "were erased");
  row(lost, "are neither");
  row(found.erased, "erased events are still in a block");
  row(orphans, "objects belong to no block");
  trial.demand(lost === 0, `${shown(lost)} acknowledged events are not in the bucket, and were not erased.`);
  trial.demand(found.misread === 0, `${found.misread} archived bodies did not read back.`);
  trial.demand(found.erased === 0, `${found.erased} erased events are still in a block.`);
  trial.demand(found.strays === 0, `${found.strays} requests are in a block that their event does not name.`);
  trial.demand(orphans === 0, `${orphans} objects belong to no block.`);
  trial.demand(failedJobs === 0, `${failedJobs} erasures failed.`);
  trial.demand(found.sampled > 0 && erasedIds.size > 0, "Nothing was archived, or nothing was erased.");
}
