import { type Acceptance, databaseErrorIn } from "@anyhook/db";
import { bodyBytesOf, type NewEvent } from "../bodies/store.ts";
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
/** So does a batch, for each of its items. */
const STORE_MS_PER_ITEM = 0.5;

/** How a host writes one request's events to the database, in one commit. It resolves only once that is durable. */
export type StoreEvents = (events: NewEvent[], isWanted: () => boolean, judged: Judged) => Promise<Acceptance[]>;

type Kept = Acceptance[] | "spooled";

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
  readonly #store: StoreEvents;

  constructor(store: StoreEvents) {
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

  /** Gives an answer for each event. The spool keeps the request whole, and a batch is split again when it drains. */
  keep(relay: Relay, events: NewEvent[], judged: Judged): Promise<Kept> {
    return this.#outage.choose<Kept>(relay, {
      access: "write",
      // Tried twice, as a pooled connection may have died unnoticed. Each event has its id, so it is stored only once.
      database: (isWanted): Promise<Acceptance[]> =>
        this.#store(events, isWanted, judged).catch((error) =>
          databaseErrorIn(error) && isWanted() ? this.#store(events, isWanted, judged) : Promise.reject(error),
        ),
      spool: () => this.#spool(relay, judged),
      extraMs: bodyBytesOf(events) / STORE_BYTES_PER_MS + (events.length - 1) * STORE_MS_PER_ITEM,
    });
  }

  async #spool(relay: Relay, { target, route, arrival, verdict }: Judged): Promise<Kept | undefined> {
    const latest = await this.#routes.recall(relay, target);
    if (!latest || !relay.spool) return undefined;
    if (latest.appId !== route.appId || latest.version !== route.version)
      return [{ storedId: null, refusal: "stale_route" }];
    // The snapshot may be missing a new secret, so a bad signature gets a 503 and not a 401.
    if (verdict.kind === "rejected") return undefined;

    const { tenantSlug, appSlug } = target;
    const spooling = { tenantSlug, appSlug, appId: route.appId, appVersion: route.version, verdict };
    const sealed = sealLine(relay.keyring, arrival.id, route.tenantId, { ...arrival.payload, spooling });
    await relay.spool.add({ id: arrival.id, tenantId: route.tenantId, sealed });
    return "spooled";
  }
}
