import type { components } from "@octokit/openapi-types";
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

/** Generated from GitHub's OpenAPI document, so the type checker compares these answers with it. */
type Schemas = components["schemas"];

/** Odd, and past 2^53, so that a rounded id finds nothing. */
const deliveryIdOf = ({ number }: Notice) => 2n ** 60n + 2n * BigInt(number) + 1n;

function rowOf(notice: Notice): Schemas["hook-delivery-item"] {
  const { event, status } = notice;
  return {
    id: deliveryIdOf(notice),
    guid: `00000000-0000-4000-8000-${`${event.number}`.padStart(12, "0")}`,
    delivered_at: new Date(event.atMs).toISOString().replace(/\.\d+/, ""),
    status: isAccepted(notice) ? "OK" : status ? `Invalid HTTP Response: ${status}` : "failed to connect to host",
    ...{ status_code: status ?? 0, event: event.type, redelivery: false, duration: 0.1, action: null },
    ...{ installation_id: null, repository_id: 1, throttled_at: null },
  };
}

export class GitHubStandIn extends StandIn {
  readonly name = "github";
  key = "github_pat_standInKey";
  override readonly target = "acme/site";
  administered = [this.target];
  protected keyIn = bearerIn;

  refusal(status: number, message: string): ApiAnswer {
    return { status, body: { message, documentation_url: "https://docs.github.com/rest" } };
  }

  override slowDown(seconds: number): ApiAnswer {
    const reset = `${Math.ceil(this.nowMs() / 1000) + seconds}`;
    const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": reset };
    return { ...this.refusal(403, "API rate limit exceeded"), headers };
  }

  protected route({ method, url, body }: ApiRequest): ApiAnswer | undefined {
    if (url.pathname === "/user/repos") {
      const repositoryOf = (name: string) => ({ full_name: name, permissions: { admin: name !== "others/library" } });
      return { status: 200, body: [...this.administered, "others/library"].map(repositoryOf) };
    }
    const path = /^(\/(?:repos\/acme\/\w+|orgs\/acme)\/hooks)(?:\/(\d+)(\/deliveries(?:\/(\d+))?)?)?$/;
    const [, owner, id, isLog, deliveryId] = path.exec(url.pathname) ?? [];
    if (!owner) return undefined;
    const hooks = this.hooks.filter((hook) => hook.owner === owner);
    const given = JSON.parse(body || "{}");
    if (!id && method === "GET") return { status: 200, body: hooks.map((hook) => this.#hookOf(hook)) };
    if (!id) {
      if (hooks.some((hook) => hook.url === given.config.url)) {
        const errors = [{ resource: "Hook", code: "custom", message: "Hook already exists on this repository" }];
        return { status: 422, body: { message: "Validation Failed", errors } };
      }
      const fields = { owner, url: given.config.url, secret: given.config.secret, events: given.events ?? ["push"] };
      return { status: 201, body: this.#hookOf(this.addHook(String, fields)) };
    }

    const hook = hooks.find((one) => one.id === id);
    if (!hook) return undefined;
    if (isLog) return deliveryId ? this.#delivery(hook, deliveryId) : this.#deliveries(hook, url);
    if (method === "DELETE") {
      this.removeHook(hook);
      return { status: 204 };
    }
    if (given.config) Object.assign(hook, { url: given.config.url, secret: given.config.secret ?? "" });
    Object.assign(hook, { events: given.events ?? hook.events, enabled: given.active ?? hook.enabled });
    return { status: 200, body: this.#hookOf(hook) };
  }

  #hookOf({ id, owner, url, events, enabled }: Hook): Schemas["hook"] {
    const [own, time] = [`${this.url}${owner}/${id}`, "2030-01-01T00:00:00Z"];
    return {
      ...{ type: "Repository", id: Number(id), name: "web", active: enabled, events },
      config: { url, content_type: "json", secret: "********" },
      ...{ created_at: time, updated_at: time, url: own, test_url: `${own}/test`, ping_url: `${own}/pings` },
      last_response: { code: null, status: "unused", message: null },
    };
  }

  /** An attempt is listed only once it has ended. */
  #deliveries(hook: Hook, url: URL): ApiAnswer {
    const perPage = Math.min(Number(url.searchParams.get("per_page") ?? 30), 100, this.mostRowsInPage);
    const before = Number(url.searchParams.get("cursor")?.slice("v1_".length) ?? Number.MAX_VALUE);
    const rest = this.logOf(hook.id).filter(({ number, status }) => number < before && status !== null);
    const next = `${this.url}${url.pathname}?per_page=${perPage}&cursor=v1_${rest[perPage - 1]?.number}`;
    const headers = rest.length > perPage ? { link: `<${next}>; rel="next"` } : undefined;
    return { status: 200, headers, body: rest.slice(0, perPage).map(rowOf) };
  }

  #delivery(hook: Hook, id: string): ApiAnswer | undefined {
    const notice = this.logOf(hook.id).find((one) => `${deliveryIdOf(one)}` === id);
    if (!notice) return undefined;
    const { headers, body } = this.requestOf(notice);
    const exchange: Pick<Schemas["hook-delivery"], "request" | "response"> = {
      request: { headers, payload: JSON.parse(body) },
      response: { headers: null, payload: null },
    };
    return { status: 200, body: { ...rowOf(notice), ...exchange } };
  }

  protected requestOf(notice: Notice) {
    const body = JSON.stringify(notice.event.data, null, 1);
    const headers = {
      "Content-Type": "application/json",
      "User-Agent": "GitHub-Hookshot/0000000",
      "X-GitHub-Delivery": rowOf(notice).guid,
      "X-GitHub-Event": notice.event.type,
      "X-GitHub-Hook-ID": notice.hook.id,
      "X-Hub-Signature-256": `sha256=${hmacHex(notice.hook.secret, body)}`,
    };
    return { headers, body };
  }
}
