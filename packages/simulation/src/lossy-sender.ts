import type { OutboundRequest, OutboundResponse } from "@anyhook/core";
import { jsonOf, StripeStandIn } from "@anyhook/testkit/stand-ins";
import type { Machine } from "./machine.ts";
import type { Owner } from "./owner.ts";
import { hasWaitingDeliveries } from "./records.ts";
import { STORM_MS } from "./scenario.ts";
import type { Stage } from "./stage.ts";

const HANDLER_URL = "https://billing.example/";
const INBOUND_PATH = /\/[^/]+\/[^/]+$/;
/** Several rounds, even on a machine whose clock is hours out. */
const LONGEST_RECOVERY_MS = 8 * 3_600_000;
const SWEEP_EVERY_MS = 16 * 60_000;

interface Stored {
  id: string;
  type: string;
  status: string;
  recovered: boolean;
}

/** What became of each event of this sender, and how many the connection says that it recovered. */
export interface Losses {
  events: { type: string; stored: Stored[]; handledIds: string[] }[];
  counted: number;
}

/** A provider whose requests are often lost, and seldom tried again. It sends to a second app, which reconciles. */
export class LossySender {
  readonly #stage: Stage;
  readonly #stripe = new StripeStandIn();
  /** The relay's ids that the handler has seen, by the type of the event. */
  readonly #handled = new Map<string, Set<string>>();

  constructor(stage: Stage) {
    this.#stage = stage;
    stage.serveProvider = (request) => this.#serve(request);
    this.#stripe.nowMs = () => stage.clockMs(0);
  }

  /** Answers a request for the provider's API or for the app's handler, and no other. */
  #serve({ url, method, headers, body }: OutboundRequest): Promise<OutboundResponse> | undefined {
    const text = Buffer.from(body).toString();
    if (url.href === HANDLER_URL) {
      const { type } = JSON.parse(text);
      const id = new Headers([...headers]).get("x-anyhook-event-id") as string;
      this.#handled.set(type, (this.#handled.get(type) ?? new Set<string>()).add(id));
      return Promise.resolve({ status: 200, header: () => undefined, body: null });
    }
    if (url.origin !== this.#stripe.url) return undefined;
    return this.#stripe.answer({ url, method, headers: Object.fromEntries(headers), body: text }).then((answer) => {
      this.#stage.note(`the provider answers ${method} ${url.pathname} with ${answer.status}`);
      return {
        status: answer.status,
        header: (name) => answer.headers?.[name],
        body: [Buffer.from(jsonOf(answer.body))],
      };
    });
  }

  async connect(owner: Owner): Promise<void> {
    await owner.call("POST", "/apps", { name: "billing", destinations: [{ url: HANDLER_URL, alert_after: null }] });
    await owner.call("POST", "/connect", { ...this.#stripe.access, app: "billing", reconcile: true });
  }

  /** Sends a few events while the faults strike. The owner asks for a round meanwhile, which originals then race. */
  async send(machines: Machine[], owner: Owner): Promise<void> {
    const { faults, random, world } = this.#stage;
    this.#stripe.post = async (url, { headers, body }) => {
      const request = { method: "POST", target: INBOUND_PATH.exec(url)?.[0] ?? "", peerAddress: "127.0.0.1" };
      const sent = { ...request, headers: new Map(Object.entries(headers)), body: () => [Buffer.from(body)] };
      return (await random.pick(machines).post(sent))?.status ?? 0;
    };
    if (faults.strikes("provider asked for a pause", "its next read")) {
      this.#stripe.intercept = () => {
        this.#stripe.intercept = undefined;
        return this.#stripe.slowDown(random.pick([1, 30]));
      };
    }
    const askAtMs = random.between(STORM_MS * 0.2, STORM_MS * 0.6);

    const sendOne = async (type: string) => {
      await world.sleep(random.between(0, STORM_MS * 0.5));
      const isLate = faults.strikes("provider listed an event late", type);
      const event = await this.#stripe.emit(type, { isLost: faults.strikes("request lost", type), isListed: !isLate });
      world.after(random.pick([4000, 300_000]), () => Object.assign(event, { isListed: true }));
      if (random.chance(0.6)) return;
      await world.sleep(random.between(0, STORM_MS));
      await this.#stripe.send(event);
    };
    const ask = async () => {
      await world.sleep(askAtMs);
      await owner.call("POST", "/apps/billing/reconcile", {});
      for (const pauseMs of [0, 5000]) await world.sleep(pauseMs).then(() => random.pick(machines).sweep());
    };
    await Promise.all([ask(), ...["a", "b", "c"].map((name) => sendOne(`lossy.${name}`))]);
  }

  /** Lets the relay's own rounds run until nothing is missing, or for far too long. */
  async awaitRecovery(machines: Machine[], owner: Owner): Promise<Losses> {
    const { history, random, world } = this.#stage;
    const giveUpAtMs = world.nowMs + LONGEST_RECOVERY_MS;
    const isWhole = async () => (await this.#outcomes()).every(({ stored }) => stored.length > 0);
    while (world.nowMs < giveUpAtMs && !((await isWhole()) && !(await hasWaitingDeliveries(this.#stage)))) {
      const machine = random.pick(machines);
      machine.sweep();
      machine.poll();
      await world.sleep(SWEEP_EVERY_MS);
    }
    const { connection } = await owner.call<{ connection: { recovered: number } }>("GET", "/apps/billing/connection");
    history.recovered = connection.recovered;
    return { events: await this.#outcomes(), counted: connection.recovered };
  }

  async #outcomes(): Promise<Losses["events"]> {
    const { rows } = await this.#stage.query(`
      select json_build_object('id', id, 'type', event_type, 'status', status, 'recovered', recovered)
      from events where source = 'stripe' order by id`);
    return this.#stripe.events.map(({ type }) => ({
      type,
      stored: rows.map(([event]) => event as Stored).filter((event) => event.type === type),
      handledIds: [...(this.#handled.get(type) ?? [])].sort(),
    }));
  }
}
