import { findRoute, type RouteRow } from "@anyhook/db";
import { BoundedMap } from "../bounded-map.ts";
import { ROUTE_CACHE_ENTRIES } from "../limits.ts";
import type { Relay } from "../relay.ts";
import { type AppConfig, appRecord } from "../sealing/records.ts";
import { type Target, unknownEndpoint } from "./target.ts";

export type Route = Omit<RouteRow, "sealedConfig"> & { config: AppConfig };

const keyOf = ({ tenantSlug, appSlug }: Target) => `${tenantSlug}/${appSlug}`;

/** Entries never expire: each write carries its route's version, and the database refuses an old one. */
export class RouteCache {
  readonly #routes = new BoundedMap<string, Route>(ROUTE_CACHE_ENTRIES);

  cached(target: Target): Route | undefined {
    return this.#routes.get(keyOf(target));
  }

  async load({ db, keyring }: Relay, target: Target): Promise<Route> {
    const row = await findRoute(db, target.tenantSlug, target.appSlug);
    if (!row) {
      this.#routes.delete(keyOf(target));
      throw unknownEndpoint();
    }
    const { sealedConfig, ...rest } = row;
    const route = { ...rest, config: appRecord.open(keyring, row.tenantId, row.appId, sealedConfig) };
    this.#routes.set(keyOf(target), route);
    return route;
  }
}
