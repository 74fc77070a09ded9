// The day after: the relay packs the events under faults, while the owner erases some of them.
import { Buffer } from "node:buffer";
import { HOUR_MS, loadBody, openBlock } from "@anyhook/core";
import type { Machine } from "./machine.ts";
import { type Owner, relayOf } from "./owner.ts";
import type { StoredEvent } from "./records.ts";
import type { Stage } from "./stage.ts";

const STORM_SWEEPS = 5;
const MOST_CALM_SWEEPS = 12;

/** Far enough on for a day to have passed by any clock. */
const WAIT_MS = 48 * HOUR_MS;

const isTidy = async (stage: Stage) =>
  (
    await stage.query(
      `select from events e where finished_at is not null and source <> 'anyhook'
         and (select stage = 'committed' from blocks where id = e.block_id) is not false
       union all select from blocks where stale_since is not null
       union all select from jobs where type = 'erase' and status = 'running'`,
    )
  ).rows.length === 0;

async function* breachesOf(stage: Stage, kept: StoredEvent[]): AsyncIterable<string> {
  const relay = relayOf(stage);
  const { rows } = await stage.query("select id, tenant_id, event_ids::text[], sealed from blocks");
  const blocks = rows as [id: string, tenantId: string, eventIds: string[], sealed: Uint8Array | null][];
  for (const [id, tenantId, eventIds, inDatabase] of blocks) {
    const sealed = inDatabase ?? stage.bucket?.objects.get(id);
    const held = sealed ? [...openBlock(relay.keyring, { id, tenantId }, sealed).keys()] : [];
    if (`${held.sort()}` !== `${eventIds.sort()}`) yield `block ${id} holds [${held}], and is named by [${eventIds}].`;
  }
  for (const name of stage.bucket?.objects.keys() ?? []) {
    if (!blocks.some(([id]) => id === name)) yield `the object ${name} belongs to no block.`;
  }
  for (const { id, tenantId, type } of kept) {
    const payload = await loadBody(relay, tenantId, id).catch(() => null);
    const sent = stage.scenario.messages.find((message) => message.type === type)?.body;
    if (!payload || (sent && Buffer.compare(sent, payload.body) !== 0)) yield `${type} no longer reads as it came.`;
  }
}

export async function archive(stage: Stage, machines: Machine[], owner: Owner, events: StoredEvent[]) {
  const { faults, random, world } = stage;
  await world.sleep(WAIT_MS);
  faults.resume();
  const kept = [...events];
  for (let sweeps = 0; sweeps < STORM_SWEEPS; sweeps++) {
    random.pick(machines).sweep();
    await world.sleep(random.pick([30, 3000, 40_000]));
    if (kept.length < 2 || !random.chance(0.4)) continue;
    const ids = kept.splice(random.between(0, kept.length - 1), 1).map(({ id }) => id);
    await owner.call("POST", "/apps/shop/erase", { ids });
  }
  faults.stop();

  for (let sweeps = 0; !(await isTidy(stage)); sweeps++) {
    if (sweeps === MOST_CALM_SWEEPS) return ["archive: Hours after the faults stopped, work is still left."];
    random.pick(machines).sweep();
    await world.sleep(HOUR_MS);
  }
  const breaches: string[] = [];
  for await (const breach of breachesOf(stage, kept)) breaches.push(`archive: ${breach}`);
  return breaches;
}
