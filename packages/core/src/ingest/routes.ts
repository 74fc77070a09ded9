import { findRoute } from "@anyhook/db";
import { BoundedMap } from "../bounded-map.ts";
import { ROUTE_CACHE_ENTRIES } from "../limits.ts";
import type { Relay } from "../relay.ts";
import { openRoute, type Route } from "../routing.ts";
import { type Target, unknownEndpoint } from "./target.ts";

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
    const route = openRoute(keyring, row);
    this.#routes.set(keyOf(target), route);
    return route;
  }
}
