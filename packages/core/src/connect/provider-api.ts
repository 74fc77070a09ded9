// Requests to a provider's API, and what their failures mean.
import { Buffer } from "node:buffer";
import { type JsonValue, readJson } from "@anyhook/providers";
import { Deadline } from "../deadline.ts";
import { describeError } from "../delivery/exchange.ts";
import { type GuardSettings, urlRefusal } from "../delivery/guard.ts";
import type { OutboundResponse, Sender } from "../delivery/sender.ts";
import { HOUR_MS, MIB, SECOND_MS } from "../units.ts";
import { itemsAt, textAt } from "./fields.ts";

/** Shorter than a job's lease. */
const API_DEADLINE_S = 10;
/** A hundred of the largest ordinary events, and little enough for a Worker. */
const MAX_ANSWER_BYTES = 16 * MIB;
const MAX_REASON_CHARS = 300;
/** For a provider that says "slow down", and not for how long. */
const USUAL_PAUSE_MS = 60 * SECOND_MS;
const LONGEST_PAUSE_MS = 24 * HOUR_MS;

/** Only `slow_down` and `unavailable` pass by themselves. */
type Cause = "refused" | "not_allowed" | "not_found" | "too_large" | "slow_down" | "unavailable";

/** Its message is for the owner, and never holds the key. */
export class ProviderError extends Error {
  override name = "ProviderError";
  readonly reason: Cause;
  /** With `slow_down`, for how long. */
  readonly waitMs: number;

  constructor(reason: Cause, message: string, waitMs = 0) {
    super(message);
    this.reason = reason;
    this.waitMs = waitMs;
  }
}

export interface ApiAnswer {
  json: JsonValue;
  header: OutboundResponse["header"];
}

/** Null unless the answer asks for a pause. GitHub may ask with a 403. */
export function askedPauseMs({ status, header }: Omit<OutboundResponse, "body">, said: string, nowMs: number) {
  const [retryAfter, isUsedUp] = [header("retry-after"), header("x-ratelimit-remaining") === "0"];
  const asks = status === 403 ? retryAfter || isUsedUp || /rate limit/i.test(said) : status === 503 && retryAfter;
  if (status !== 429 && !asks) return null;
  let pauseMs = Number.NaN;
  if (retryAfter) pauseMs = /^[\d.]+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - nowMs;
  else if (isUsedUp) pauseMs = Number(header("x-ratelimit-reset")) * 1000 - nowMs;
  return Number.isNaN(pauseMs) ? USUAL_PAUSE_MS : Math.min(Math.max(Math.ceil(pauseMs), SECOND_MS), LONGEST_PAUSE_MS);
}

function causeOf(status: number): Cause {
  if (status === 401 || status === 403) return "not_allowed";
  if (status === 404 || status === 410) return "not_found";
  return status >= 500 || status === 408 ? "unavailable" : "refused";
}

/** The words of an error, in any of the shapes that the providers use. */
function wordsIn(json: JsonValue | undefined): string {
  if (!json) return "";
  const [main] = ["error.message", "error.detail", "message", "error_description", "error"]
    .map((path) => textAt(json, path))
    .filter(Boolean);
  const details = [...itemsAt(json, "errors"), ...itemsAt(json, "error.errors")].map(
    (item) => item.scalar() ?? textAt(item, "message"),
  );
  return [main, ...details].filter(Boolean).join(": ") || (json.get("message")?.bytes().toString() ?? "");
}

/** The part of a connector that a request needs. */
export interface Provider {
  title: string;
  headers(key: string): Record<string, string>;
}

export interface ApiAccess<Of extends Provider> {
  connector: Of;
  /** With no slash at its end. */
  apiUrl: string;
  key: string;
}

/** Keeps requests within a provider's limit. */
export interface Pace {
  /** Comes before each request, and throws a `slow_down` where that must wait. */
  take(): Promise<void>;
  pause(ms: number): Promise<void>;
}

interface Surroundings {
  send: Sender;
  settings: GuardSettings;
  nowMs(): number;
}

/** One provider's API, as one key. It follows no redirect, so the key goes only to `apiUrl`. */
export class ProviderApi<Of extends Provider = Provider> {
  readonly connector: Of;
  readonly apiUrl: string;
  readonly #key: string;
  readonly #surroundings: Surroundings;
  readonly #pace: Pace | undefined;

  constructor(surroundings: Surroundings, { connector, apiUrl, key }: ApiAccess<Of>, pace?: Pace) {
    this.#pace = pace;
    this.#surroundings = surroundings;
    this.connector = connector;
    this.apiUrl = apiUrl;
    this.#key = key;
  }

  async call(method: string, path: string, body?: object | URLSearchParams): Promise<JsonValue> {
    return (await this.request(method, path, body)).json;
  }

  async request(method: string, path: string, body?: object, maxBytes = MAX_ANSWER_BYTES): Promise<ApiAnswer> {
    const { title } = this.connector;
    await this.#pace?.take();
    const { response, bytes } = await this.#exchange(method, path, body, maxBytes);
    const { status, header } = response;
    if (status >= 200 && status < 300) {
      if (bytes.length > maxBytes) throw new ProviderError("too_large", `${title}'s answer is over ${maxBytes} bytes.`);
      const json = readJson(bytes.length === 0 && method !== "GET" ? Buffer.from("null") : bytes);
      if (!json) throw this.unexpected();
      return { json, header };
    }

    const said = status < 400 ? "It has moved, and redirects are not followed" : wordsIn(readJson(bytes));
    const message = `${title} answered ${status}${said && `: ${this.#fitToShow(said)}`}`.replace(/\.?$/, ".");
    const pauseMs = askedPauseMs(response, said, this.#surroundings.nowMs());
    if (pauseMs) await this.#pace?.pause(pauseMs);
    throw new ProviderError(pauseMs === null ? causeOf(status) : "slow_down", message, pauseMs ?? 0);
  }

  /** For an answer that lacks what the provider's API always gives. */
  unexpected(): ProviderError {
    return new ProviderError("unavailable", `${this.apiUrl} did not answer as ${this.connector.title}'s API does.`);
  }

  async #exchange(method: string, path: string, body: object | undefined, maxResponseBytes: number) {
    const { send, settings } = this.#surroundings;
    const url = new URL(this.apiUrl + path);
    // The settings may have become stricter since the URL was saved.
    const refusal = urlRefusal(url.href, settings);
    if (refusal) throw new ProviderError("refused", `${this.apiUrl} is refused: ${refusal}.`);

    const isForm = body instanceof URLSearchParams;
    const headers = new Map(
      Object.entries({
        accept: "application/json",
        "accept-encoding": "identity",
        "user-agent": "anyhook-relay",
        ...(body && { "content-type": isForm ? "application/x-www-form-urlencoded" : "application/json" }),
        ...this.connector.headers(this.#key),
      }),
    );
    const content = Buffer.from(isForm ? body.toString() : (JSON.stringify(body) ?? ""));
    const deadline = new Deadline(API_DEADLINE_S * SECOND_MS);
    try {
      const response = await send({ url, method, headers, body: content, maxResponseBytes }, deadline);
      const chunks: Uint8Array[] = [];
      let length = 0;
      for await (const chunk of response.body ?? []) {
        chunks.push(chunk);
        length += chunk.length;
        if (length > maxResponseBytes) break;
      }
      if (deadline.passed) throw new Error("the answer was cut off");
      return { response, bytes: Buffer.concat(chunks) };
    } catch (error) {
      const cause = deadline.passed ? `no answer within ${API_DEADLINE_S} s` : this.#fitToShow(describeError(error));
      throw new ProviderError(
        "unavailable",
        `${this.connector.title} could not be reached at ${url.origin}: ${cause}.`,
      );
    } finally {
      deadline.cancel();
    }
  }

  /** A provider may quote the key, whole or with its middle starred out. */
  #fitToShow(text: string): string {
    return text
      .replaceAll(this.#key, "[the key]")
      .slice(0, MAX_REASON_CHARS)
      .replace(/\w*\*{3,}\w*/g, "[the key]")
      .replace(/[\p{Cc}\s]+/gu, " ")
      .trim()
      .replace(/\.$/, "")
      .toWellFormed();
  }
}
