// What the stand-ins for providers' APIs share. stand-ins.long.test.ts has each provider's SDK call them.
import { createHmac } from "node:crypto";
import { startReceiver } from "../receiver.ts";

export interface ApiRequest {
  method: string;
  url: URL;
  headers: Record<string, string | string[] | undefined>;
  body: string;
}

export interface ApiAnswer {
  status: number;
  headers?: Record<string, string>;
  body?: unknown;
}

export interface Hook {
  id: string;
  /** The path of the list that it is in. */
  owner: string;
  url: string;
  events: string[];
  secret: string;
  enabled: boolean;
}

export interface Happening {
  /** Counts up from 1. */
  number: number;
  type: string;
  atMs: number;
  data: object;
  /** False while the provider's log does not show it yet. */
  isListed: boolean;
}

/** One event on its way to one webhook. */
export interface Notice {
  number: number;
  event: Happening;
  hook: Hook;
  /** The latest answer. It is null while the request is in flight, and 0 where no answer came. */
  status: number | null;
}

export interface Posted {
  headers: Record<string, string>;
  body: string;
}

export const hmacHex = (secret: string, text: string) => createHmac("sha256", secret).update(text).digest("hex");

/** Writes a bigint with all its digits. */
export const jsonOf = (value: unknown) =>
  JSON.stringify(value, (_, one) => (typeof one === "bigint" ? `bigint:${one}` : one))?.replace(
    /"bigint:(\d+)"/g,
    "$1",
  );

export abstract class StandIn {
  abstract readonly name: string;
  /** The only key that works. Changing it revokes the one before. */
  abstract key: string;
  /** What `POST /connect` needs besides the key. */
  readonly target: string | undefined;
  url = "https://provider.example";
  hooks: Hook[] = [];
  readonly events: Happening[] = [];
  readonly notices: Notice[] = [];
  /** Every call of its API, as `GET /path`. */
  readonly calls: string[] = [];
  nowMs = () => Date.now();
  /** Lowering it gives several pages from few events. */
  mostRowsInPage = Number.POSITIVE_INFINITY;
  /** Answers a call in place of the API, or gives nothing. `proceed` is the API's own handling. */
  intercept?: (request: ApiRequest, proceed: () => ApiAnswer) => ApiAnswer | undefined | Promise<ApiAnswer | undefined>;
  /** Sends a webhook's request, and gives the status of its answer, or 0. */
  post = (url: string, { headers, body }: Posted): Promise<number> =>
    fetch(url, { method: "POST", headers, body }).then(
      (response) => response.text().then(() => response.status),
      () => 0,
    );
  #hooksMade = 0;

  protected abstract keyIn(request: ApiRequest): string | undefined;
  protected abstract route(request: ApiRequest): ApiAnswer | undefined;
  protected abstract requestOf(notice: Notice): Posted;
  abstract refusal(status: number, message: string): ApiAnswer;

  /** As the provider says "slow down". */
  slowDown(seconds: number): ApiAnswer {
    return { ...this.refusal(429, "Too many requests"), headers: { "retry-after": `${seconds}` } };
  }

  async answer(request: ApiRequest): Promise<ApiAnswer> {
    this.calls.push(`${request.method} ${request.url.pathname}`);
    const proceed = () =>
      this.keyIn(request) === this.key
        ? (this.route(request) ?? this.refusal(404, "Not Found"))
        : this.refusal(401, `Invalid API key provided: ${this.keyIn(request)}`);
    const answer = (await this.intercept?.(request, proceed)) ?? proceed();
    return { ...answer, headers: { date: new Date(this.nowMs()).toUTCString(), ...answer.headers } };
  }

  /** Serves its API on a loopback port. Returns the way to stop. */
  async listen(): Promise<() => Promise<void>> {
    const server = await startReceiver(async ({ method, target, headers, body }, response) => {
      const answer = await this.answer({ method, url: new URL(this.url + target), headers, body: body.toString() });
      response.writeHead(answer.status, { "content-type": "application/json", ...answer.headers });
      response.end(jsonOf(answer.body));
    });
    this.url = server.url;
    return server.close;
  }

  /** The fields of `POST /connect` that reach it. */
  get access() {
    return { key: this.key, api_url: this.url, target: this.target };
  }

  protected addHook(idOf: (number: number) => string, fields: Omit<Hook, "id" | "enabled">): Hook {
    const hook = { id: idOf(++this.#hooksMade), enabled: true, ...fields };
    this.hooks.push(hook);
    return hook;
  }

  protected removeHook(hook: Hook): void {
    this.hooks = this.hooks.filter((other) => other !== hook);
  }

  /** Something happens, and each webhook that takes it is tried once. `isLost` fails those requests on the way. */
  async emit(type: string, { isLost = false, isListed = true, atMs = this.nowMs(), data = {} } = {}) {
    const event: Happening = { number: this.events.length + 1, type, atMs, data, isListed };
    this.events.push(event);
    const takers = this.hooks.filter(
      ({ enabled, events }) => enabled && (events.includes("*") || events.includes(type)),
    );
    const notices = takers.map((hook, index) => ({ number: this.notices.length + index + 1, event, hook, status: 0 }));
    this.notices.push(...notices);
    if (!isLost) await this.send(event);
    return event;
  }

  /** Tries an event's webhooks, and gives their answers. */
  send(event: Happening): Promise<number[]> {
    const notices = this.notices.filter((notice) => notice.event === event);
    return Promise.all(
      notices.map(async (notice) => {
        notice.status = null;
        notice.status = await this.post(notice.hook.url, this.requestOf(notice));
        return notice.status;
      }),
    );
  }

  /** A webhook's log, newest first. */
  protected logOf(hookId: string | null): Notice[] {
    return this.notices.filter(({ hook, event }) => hook.id === hookId && event.isListed).reverse();
  }
}

export const bearerIn = ({ headers }: ApiRequest) => /^bearer (.*)/i.exec(`${headers.authorization}`)?.[1];
export const isAccepted = ({ status }: Notice) => status !== null && status >= 200 && status < 300;
