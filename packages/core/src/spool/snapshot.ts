import { type Database, findShardRoutes, findShardStamp, listShardStamps, shardOf } from "@anyhook/db";
import { LRUCache } from "lru-cache";
import { openRoute, type StoredRoute } from "../routing.ts";
import { type Keyring, unlessUnopenable } from "../sealing/keyring.ts";
import { jsonFormat } from "../sealing/records.ts";
import { SECOND_MS } from "../units.ts";
import { type SpoolStore, WrittenTooSoonError } from "./store.ts";

/** During an outage, a shard is read again this often and not for every request. */
const SNAPSHOT_CACHE_MS = SECOND_MS;
const SNAPSHOT_CACHE_SHARDS = 256;
/** If the routes are still changing after this many writes, the later change or the next sync finishes the work. */
const SNAPSHOT_WRITE_TRIES = 3;

export interface Shard {
  /** The database's stamp and the sealing key's id, so that a change of either rewrites it. */
  stamp: string;
  readAtMs: number;
  /** By `account/app`, old slugs included. */
  routes: Record<string, StoredRoute>;
}

const shardRecord = jsonFormat<Shard>("routes");
/** A shard holds several accounts' routes, so its key is derived from this name instead. */
const OWNER = "snapshot";

/** Where routes are read from, and what seals their copy. */
interface Source {
  db: Database;
  keyring: Keyring;
  nowMs(): number;
}

const stampOf = ({ keyring }: Source, databaseStamp: string | null) => `${databaseStamp} ${keyring.keyIds[0]}`;

/** A sealed copy of every route, in shards, so that a change rewrites a small part of it. */
export class RouteSnapshot {
  readonly #store: SpoolStore;
  readonly #savedStamps = new Map<string, string | undefined>();
  readonly #recent = new LRUCache<string, { shard: Shard | null; atMs: number }>({ max: SNAPSHOT_CACHE_SHARDS });

  constructor(store: SpoolStore) {
    this.#store = store;
  }

  async shardFor(keyring: Keyring, tenantSlug: string): Promise<Shard | null> {
    const name = shardOf(tenantSlug);
    const recent = this.#recent.get(name);
    if (recent && performance.now() - recent.atMs < SNAPSHOT_CACHE_MS) return recent.shard;
    const shard = await this.#read(keyring, name);
    this.#recent.set(name, { shard, atMs: performance.now() });
    return shard;
  }

  /** Rewrites the shards that are out of date. */
  async sync(source: Source): Promise<void> {
    for (const { shard: name, stamp } of await listShardStamps(source.db)) {
      if (!this.#savedStamps.has(name)) this.#savedStamps.set(name, (await this.#read(source.keyring, name))?.stamp);
      if (this.#savedStamps.get(name) !== stampOf(source, stamp)) await this.save(source, name);
    }
  }

  /** Writes until the stored shard is the database's, since a slow write could have replaced a newer one. */
  async save(source: Source, name: string): Promise<void> {
    const currentStamp = async () => stampOf(source, await findShardStamp(source.db, name));
    let stamp = await currentStamp();
    for (let tries = 0; tries < SNAPSHOT_WRITE_TRIES; tries++) {
      const savedStamp = await this.#write(source, name, stamp).catch(async (error) => {
        if (!(error instanceof WrittenTooSoonError)) throw error;
        // Of several that wait, one writes first, with the others' changes in it.
        await new Promise((resolve) => setTimeout(resolve, error.waitMs));
        return (await this.#read(source.keyring, name))?.stamp;
      });
      this.#savedStamps.set(name, savedStamp);
      this.#recent.delete(name);
      stamp = await currentStamp();
      if (stamp === savedStamp) return;
    }
  }

  async #write({ db, keyring, nowMs }: Source, name: string, stamp: string): Promise<string> {
    const shard: Shard = { stamp, readAtMs: nowMs(), routes: {} };
    for (const { addresses, ...row } of await findShardRoutes(db, name)) {
      const route = unlessUnopenable(() => openRoute(keyring, row));
      if (route) for (const address of addresses) shard.routes[address] = route;
    }
    await this.#store.put("routes", name, shardRecord.seal(keyring, OWNER, name, shard));
    return stamp;
  }

  async #read(keyring: Keyring, name: string): Promise<Shard | null> {
    const sealed = await this.#store.get("routes", name);
    return sealed && unlessUnopenable(() => shardRecord.open(keyring, OWNER, name, sealed));
  }
}
