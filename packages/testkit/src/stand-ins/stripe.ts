import type Stripe from "stripe";
import {
  type ApiAnswer,
  type ApiRequest,
  bearerIn,
  type Happening,
  type Hook,
  hmacHex,
  isAccepted,
  type Notice,
  StandIn,
} from "./stand-in.ts";

const listIn = (fields: URLSearchParams, name: string) =>
  [...fields].filter(([field]) => field.startsWith(`${name}[`)).map(([, value]) => value);

const idOf = ({ number }: Happening) => `evt_${number}`;
const createdOf = ({ atMs }: Happening) => Math.floor(atMs / 1000);

const endpointOf = ({ id, url, events, enabled }: Hook): Stripe.WebhookEndpoint => ({
  ...{ id, object: "webhook_endpoint", url, enabled_events: events, status: enabled ? "enabled" : "disabled" },
  ...{ api_version: null, application: null, created: 0, description: null, livemode: false, metadata: {} },
});

export class StripeStandIn extends StandIn {
  readonly name = "stripe";
  key = "rk_test_standInKey";
  protected keyIn = bearerIn;

  refusal(status: number, message: string): ApiAnswer {
    return { status, body: { error: { type: "invalid_request_error", message } } };
  }

  protected route({ method, url, body }: ApiRequest): ApiAnswer | undefined {
    if (method === "GET" && url.pathname === "/v1/events") return this.#listEvents(url.searchParams);
    const [isEndpoint, id] = /^\/v1\/webhook_endpoints(?:\/(\w+))?$/.exec(url.pathname) ?? [];
    if (!isEndpoint) return undefined;
    const fields = new URLSearchParams(body);
    const events = listIn(fields, "enabled_events");
    const unknown = events.find((type) => type !== "*" && !type.includes("."));
    if (unknown) return this.refusal(400, `Invalid enabled_events: ${unknown}`);

    if (!id && method === "GET")
      return { status: 200, body: { object: "list", data: this.hooks.map(endpointOf), has_more: false } };
    if (!id) {
      const hook = this.addHook((number) => `we_${number}`, {
        owner: "",
        url: `${fields.get("url")}`,
        events,
        secret: "",
      });
      hook.secret = `whsec_of${hook.id}`;
      return { status: 200, body: { ...endpointOf(hook), secret: hook.secret } };
    }
    const hook = this.hooks.find((one) => one.id === id);
    if (!hook) return this.refusal(404, `No such webhook endpoint: '${id}'`);
    if (method === "DELETE") {
      this.removeHook(hook);
      return { status: 200, body: { id, object: "webhook_endpoint", deleted: true } };
    }
    hook.url = fields.get("url") ?? hook.url;
    if (events.length > 0) hook.events = events;
    if (fields.has("disabled")) hook.enabled = fields.get("disabled") === "false";
    return { status: 200, body: endpointOf(hook) };
  }

  /** The whole account's events, whatever its endpoints take. */
  #listEvents(query: URLSearchParams): ApiAnswer {
    const [types, limit] = [listIn(query, "types"), Number(query.get("limit") ?? 10)];
    if (types.length > 20 || limit > 100) return this.refusal(400, "Too many types, or too high a limit");
    const [from, to] = [Number(query.get("created[gte]")), Number(query.get("created[lte]") ?? Number.MAX_VALUE)];
    const all = this.events.toSorted((a, b) => createdOf(b) - createdOf(a) || b.number - a.number);
    const rest = all
      .slice(all.findIndex((event) => idOf(event) === query.get("starting_after")) + 1)
      .filter((event) => event.isListed && createdOf(event) >= from && createdOf(event) <= to)
      .filter(({ type }) => types.length === 0 || types.includes(type));
    const data = rest.slice(0, Math.min(limit, this.mostRowsInPage)).map((event) => this.#eventOf(event));
    return { status: 200, body: { object: "list", url: "/v1/events", data, has_more: rest.length > data.length } };
  }

  #eventOf(event: Happening): Omit<Stripe.EventBase, "type"> & { type: string } {
    const pending = this.notices.filter((notice) => notice.event === event && !isAccepted(notice));
    return {
      ...{ id: idOf(event), object: "event", api_version: null, created: createdOf(event), type: event.type },
      ...{ data: { object: event.data }, livemode: false, pending_webhooks: pending.length, request: null },
    };
  }

  protected requestOf({ event, hook }: Notice) {
    // Spaced otherwise than in the list, so that the bytes differ.
    const body = JSON.stringify(this.#eventOf(event), null, 2);
    const time = Math.floor(this.nowMs() / 1000);
    const signature = `t=${time},v1=${hmacHex(hook.secret, `${time}.${body}`)}`;
    return { headers: { "content-type": "application/json; charset=utf-8", "stripe-signature": signature }, body };
  }
}
