import { type ApiAnswer, type ApiRequest, type Hook, type Notice, StandIn } from "./stand-in.ts";

const hookOf = ({ id, url, events, enabled }: Hook) => ({
  ...{ id: Number(id), url, alert_status: enabled ? "executable" : "disabled", push_events: false },
  ...Object.fromEntries(events.map((kind) => [`${kind}_events`, true])),
});

/** The kinds that are on once these fields have been applied. */
function eventsAfter(before: string[], given: Record<string, unknown>): string[] {
  const named = Object.keys(given).flatMap((field) => /^(\w+)_events$/.exec(field)?.[1] ?? []);
  return [...new Set([...before, ...named])].filter((kind) => given[`${kind}_events`] !== false);
}

export class GitLabStandIn extends StandIn {
  readonly name = "gitlab";
  key = "glpat-standInKey";
  override readonly target = "acme/web/site";

  protected keyIn({ headers }: ApiRequest) {
    return headers["private-token"]?.toString();
  }

  refusal(status: number, message: string): ApiAnswer {
    return { status, body: { message: `${status} ${message}` } };
  }

  protected route({ method, url, body }: ApiRequest): ApiAnswer | undefined {
    const [, owner, id] = /^\/api\/v4(\/(?:projects|groups)\/acme[^/]*\/hooks)(?:\/(\d+))?$/.exec(url.pathname) ?? [];
    if (!owner) return undefined;
    const hooks = this.hooks.filter((hook) => hook.owner === owner);
    const given = JSON.parse(body || "{}");
    if (method.startsWith("P") && !given.url) return { status: 400, body: { error: "url is missing" } };
    if (!id && method === "GET") return { status: 200, body: hooks.map(hookOf) };
    if (!id) {
      const fields = { owner, url: given.url, secret: given.token, events: eventsAfter(["push"], given) };
      return { status: 201, body: hookOf(this.addHook(String, fields)) };
    }
    const hook = hooks.find((one) => one.id === id);
    if (!hook) return undefined;
    if (method === "DELETE") {
      this.removeHook(hook);
      return { status: 204 };
    }
    if (method === "PUT") {
      const secret = given.token ?? (given.url === hook.url ? hook.secret : "");
      Object.assign(hook, { url: given.url, secret, events: eventsAfter(hook.events, given) });
    }
    return { status: 200, body: hookOf(hook) };
  }

  protected requestOf({ event, hook }: Notice) {
    const headers = { "content-type": "application/json", "x-gitlab-event": "Hook", "x-gitlab-token": hook.secret };
    return { headers, body: JSON.stringify({ object_kind: event.type, ...event.data }) };
  }
}
