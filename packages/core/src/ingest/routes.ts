import { findRoute } from "@anyhook/db";
import { BoundedMap } from "../bounded-map.ts";
import { accountSuspended } from "../errors.ts";
import type { Relay } from "../relay.ts";
import { openRoute, type StoredRoute } from "../routing.ts";
import { type Target, unknownEndpoint } from "./target.ts";

/** Past this the oldest route is forgotten, and costs one more read when it is next used. */
export const ROUTE_CACHE_ENTRIES = 10_000;

const keyOf = ({ tenantSlug, appSlug }: Target) => `${tenantSlug}/${appSlug}`;

/** Entries never expire: each write carries its route's version, and the database refuses an old one. */
export class RouteCache {
  readonly #routes = new BoundedMap<string, { route: StoredRoute; readAtMs: number }>(ROUTE_CACHE_ENTRIES);

  cached(target: Target): StoredRoute | undefined {
    return this.#routes.get(keyOf(target))?.route;
  }

  async load({ db, keyring, nowMs }: Relay, target: Target): Promise<StoredRoute> {
    const readAtMs = nowMs();
    const row = await findRoute(db, target.tenantSlug, target.appSlug);
    if (!row || row.suspended) {
      this.#routes.delete(keyOf(target));
      throw row ? accountSuspended() : unknownEndpoint();
    }
    const route = openRoute(keyring, row);
    this.#routes.set(keyOf(target), { route, readAtMs });
    return route;
  }

  /** Without the database: what this cache or the snapshot says, whichever was read later. */
  async recall({ spool, keyring, nowMs }: Relay, target: Target): Promise<StoredRoute | undefined> {
    const key = keyOf(target);
    const shard = await spool?.snapshot.shardFor(keyring, target.tenantSlug);
    if (shard && shard.readAtMs >= (this.#routes.get(key)?.readAtMs ?? 0)) {
      const route = shard.routes[key];
      if (route) this.#routes.set(key, { route, readAtMs: shard.readAtMs });
      else this.#routes.delete(key);
    }
    const route = this.cached(target);
    return route && (route.expiresAtMs ?? Number.POSITIVE_INFINITY) > nowMs() ? route : undefined;
  }
}
