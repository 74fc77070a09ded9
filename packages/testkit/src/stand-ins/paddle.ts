import {
  type ApiAnswer,
  type ApiRequest,
  bearerIn,
  type Hook,
  hmacHex,
  isAccepted,
  type Notice,
  StandIn,
} from "./stand-in.ts";

const EVENT_TYPES = ["customer.created", "customer.updated", "report.created"];

const typeOf = (name: string) => ({ name, description: name, group: "Any", available_versions: [1] });
const idOf = ({ number }: Notice) => `ntf_${`${number}`.padStart(26, "0")}`;
const ok = (data: unknown, status = 200, meta = {}) => ({ status, body: { data, meta: { request_id: "0", ...meta } } });

const settingOf = ({ id, url, events, enabled, secret }: Hook) => ({
  ...{ id, description: "any", type: "url", destination: url, active: enabled, endpoint_secret_key: secret },
  ...{ api_version: 1, include_sensitive_fields: false, traffic_source: "platform" },
  subscribed_events: events.map(typeOf),
});

function payloadOf(notice: Notice) {
  const { number, type, atMs, data } = notice.event;
  const occurred_at = new Date(atMs).toISOString().replace("Z", "000Z");
  return { event_id: `evt_${number}`, event_type: type, occurred_at, notification_id: idOf(notice), data };
}

function rowOf(notice: Notice) {
  const payload = payloadOf(notice);
  const status = notice.status === null ? "not_attempted" : isAccepted(notice) ? "delivered" : "needs_retry";
  return {
    ...{ id: idOf(notice), type: notice.event.type, status, payload, occurred_at: payload.occurred_at },
    ...{ origin: "event", times_attempted: 1, notification_setting_id: notice.hook.id },
  };
}

export class PaddleStandIn extends StandIn {
  readonly name = "paddle";
  key = "pdl_sdbx_apikey_standInKey";
  protected keyIn = bearerIn;

  refusal(status: number, detail: string): ApiAnswer {
    const code = status === 429 ? "too_many_requests" : "bad_request";
    return { status, body: { error: { type: "request_error", code, detail }, meta: { request_id: "0" } } };
  }

  protected route({ method, url, body }: ApiRequest): ApiAnswer | undefined {
    if (url.pathname === "/event-types") return ok(EVENT_TYPES.map(typeOf));
    if (url.pathname === "/notifications") return this.#notifications(url);
    const [isSetting, id] = /^\/notification-settings(?:\/(\w+))?$/.exec(url.pathname) ?? [];
    if (!isSetting) return undefined;
    const { destination, subscribed_events: events, active, description, type } = JSON.parse(body || "{}");
    const unknown = events?.find((name: string) => !EVENT_TYPES.includes(name));
    if (unknown) return this.refusal(400, `Invalid subscribed_events: ${unknown}`);

    if (!id && method === "GET") return ok(this.hooks.map(settingOf));
    if (!id) {
      if (!description || type !== "url") return this.refusal(400, "description and type are required");
      const hook = this.addHook((number) => `ntfset_${number}`, { owner: "", url: destination, events, secret: "" });
      hook.secret = `pdl_${hook.id}_secret`;
      return ok(settingOf(hook), 201);
    }
    const hook = this.hooks.find((one) => one.id === id);
    if (!hook) return undefined;
    if (method === "DELETE") {
      this.removeHook(hook);
      return { status: 204 };
    }
    Object.assign(hook, {
      url: destination ?? hook.url,
      events: events ?? hook.events,
      enabled: active ?? hook.enabled,
    });
    return ok(settingOf(hook));
  }

  #notifications(url: URL): ApiAnswer {
    const query = url.searchParams;
    const perPage = Math.min(Number(query.get("per_page") ?? 50), 200, this.mostRowsInPage);
    const [from, to] = [Date.parse(query.get("from") ?? "2000"), Date.parse(query.get("to") ?? "3000")];
    const rest = this.logOf(query.get("notification_setting_id")).filter(
      (notice) => notice.event.atMs >= from && notice.event.atMs < to && idOf(notice) < (query.get("after") ?? "z"),
    );
    const rows = rest.slice(0, perPage).map(rowOf);
    // Paddle gives a next link on the last page too.
    const next = new URL(url);
    next.searchParams.set("after", rows.at(-1)?.id ?? "");
    const pagination = { per_page: perPage, next: next.href, has_more: rest.length > perPage };
    return ok(rows, 200, { pagination });
  }

  protected requestOf(notice: Notice) {
    const body = JSON.stringify(payloadOf(notice), null, 1);
    const time = Math.floor(this.nowMs() / 1000);
    const signature = `ts=${time};h1=${hmacHex(notice.hook.secret, `${time}:${body}`)}`;
    return { headers: { "content-type": "application/json", "paddle-signature": signature }, body };
  }
}
