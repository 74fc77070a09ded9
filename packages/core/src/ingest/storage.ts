import { type Acceptance, databaseErrorIn, type IncomingEvent } from "@anyhook/db";
import type { Relay } from "../relay.ts";
import type { Route } from "../routing.ts";
import { sealLine } from "../spool/lines.ts";
import { KIB } from "../units.ts";
import type { Arrival, Verdict } from "./incoming-event.ts";
import { Outage } from "./outage.ts";
import { Rejections } from "./rejections.ts";
import { RouteCache } from "./routes.ts";
import type { Target } from "./target.ts";

/** A large event gets extra time before it is spooled, as if the database took in bytes at this rate. */
const STORE_BYTES_PER_MS = 25 * KIB;

/** How a host writes one event to the database. It resolves only once the write is durable. */
export type StoreEvent = (event: IncomingEvent, isWanted: () => boolean, judged: Judged) => Promise<Acceptance>;

/** A route and where it came from. Only one from the database is known to be up to date. */
export interface FoundRoute {
  route: Route;
  from: "database" | "cache" | "snapshot";
}

/** A request whose signature has been checked, with the route that it was checked by. */
export interface Judged {
  target: Target;
  route: Route;
  arrival: Arrival;
  verdict: Verdict;
}

/** Where ingest reads routes and writes events: the database or, while that is away, the spool. */
export class IngestStorage {
  readonly rejections = new Rejections();
  readonly #routes = new RouteCache();
  readonly #outage = new Outage();
  readonly #store: StoreEvent;

  constructor(store: StoreEvent) {
    this.#store = store;
  }

  cachedRoute(target: Target): FoundRoute | undefined {
    const route = this.#routes.cached(target);
    return route && { route, from: "cache" };
  }

  loadRoute(relay: Relay, target: Target): Promise<FoundRoute> {
    return this.#outage.choose<FoundRoute>(relay, {
      access: "read",
      database: async () => ({ route: await this.#routes.load(relay, target), from: "database" }),
      spool: () => this.#routes.recall(relay, target).then((route) => route && { route, from: "snapshot" }),
    });
  }

  keep(relay: Relay, event: IncomingEvent, judged: Judged): Promise<Acceptance | "spooled"> {
    return this.#outage.choose<Acceptance | "spooled">(relay, {
      access: "write",
      // Tried twice, as a pooled connection may have died unnoticed. The event has its id, so it is stored only once.
      database: (isWanted): Promise<Acceptance> =>
        this.#store(event, isWanted, judged).catch((error) =>
          databaseErrorIn(error) && isWanted() ? this.#store(event, isWanted, judged) : Promise.reject(error),
        ),
      spool: () => this.#spool(relay, judged),
      extraMs: event.sealed.length / STORE_BYTES_PER_MS,
    });
  }

  async #spool(relay: Relay, { target, route, arrival, verdict }: Judged): Promise<Acceptance | "spooled" | undefined> {
    const latest = await this.#routes.recall(relay, target);
    if (!latest || !relay.spool) return undefined;
    if (latest.appId !== route.appId || latest.version !== route.version)
      return { storedId: null, refusal: "stale_route" };
    // The snapshot may be missing a new secret, so a bad signature gets a 503 and not a 401.
    if (verdict.kind === "rejected") return undefined;

    const { tenantSlug, appSlug } = target;
    const spooling = { tenantSlug, appSlug, appId: route.appId, appVersion: route.version, verdict };
    const sealed = sealLine(relay.keyring, arrival.id, route.tenantId, { ...arrival.payload, spooling });
    await relay.spool.add({ id: arrival.id, tenantId: route.tenantId, sealed });
    return "spooled";
  }
}
