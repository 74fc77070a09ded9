import { findRoutes } from "@anyhook/db";
import { LRUCache } from "lru-cache";
import { accountSuspended } from "../errors.ts";
import type { Relay } from "../relay.ts";
import { openRoute, type StoredRoute } from "../routing.ts";
import { sharedStatement } from "./shared-statement.ts";
import { type Target, unknownEndpoint } from "./target.ts";

/** Past this the least recently used route is forgotten, and costs one more read when it is next needed. */
export const ROUTE_CACHE_ENTRIES = 10_000;

const addressOf = ({ tenantSlug, appSlug }: Pick<Target, "tenantSlug" | "appSlug">) => `${tenantSlug}/${appSlug}`;

/**
 * Finds the app that an inbound URL belongs to. A cached route never expires, because each write names its route's
 * version and the database refuses an old one.
 *
 * A miss is not cached. Nothing would tell this process that the app has since been made, and many senders never retry
 * a 404. A flood of misses is cheap all the same, because requests share their look-ups.
 */
export class RouteCache {
  readonly #routes = new LRUCache<string, { route: StoredRoute; readAtMs: number }>({ max: ROUTE_CACHE_ENTRIES });

  /** Gives, for each address that has an app, its route or the reason why it cannot be used. */
  readonly #lookUp = sharedStatement(async ({ db, keyring, nowMs }, targets: Target[]) => {
    const readAtMs = nowMs();
    const rows = await findRoutes(db, targets);
    for (const target of targets) this.#routes.delete(addressOf(target));

    const found = new Map<string, { route: StoredRoute } | { error: unknown }>();
    for (const { address, ...row } of rows) {
      // One app that cannot be opened must not fail the others that were read with it.
      try {
        if (row.suspended) throw accountSuspended();
        const route = openRoute(keyring, row);
        this.#routes.set(address, { route, readAtMs });
        found.set(address, { route });
      } catch (error) {
        found.set(address, { error });
      }
    }
    return found;
  });

  cached(target: Target): StoredRoute | undefined {
    return this.#routes.get(addressOf(target))?.route;
  }

  /** Reads the route from the database. An unknown app or a suspended account is thrown as a refusal. */
  async load(relay: Relay, target: Target): Promise<StoredRoute> {
    const address = addressOf(target);
    const found = (await this.#lookUp(relay, address, target)).get(address);
    if (!found) throw unknownEndpoint();
    if ("error" in found) throw found.error;
    return found.route;
  }

  /** For when the database is away: the route from this cache or from the spool's snapshot, whichever is newer. */
  async recall({ spool, keyring, nowMs }: Relay, target: Target): Promise<StoredRoute | undefined> {
    const address = addressOf(target);
    const shard = await spool?.snapshot.shardFor(keyring, target.tenantSlug);
    if (shard && shard.readAtMs >= (this.#routes.get(address)?.readAtMs ?? 0)) {
      const route = shard.routes[address];
      if (route) this.#routes.set(address, { route, readAtMs: shard.readAtMs });
      else this.#routes.delete(address);
    }
    const route = this.cached(target);
    return route && (route.expiresAtMs ?? Number.POSITIVE_INFINITY) > nowMs() ? route : undefined;
  }
}
