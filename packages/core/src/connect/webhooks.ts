import type { JsonValue } from "@anyhook/providers";
import type { Connector, WantedWebhook, Webhook } from "./connector.ts";
import { textAt } from "./fields.ts";
import { type ProviderApi, ProviderError } from "./provider-api.ts";

const nullIfNotFound = (error: unknown) =>
  error instanceof ProviderError && error.reason === "not_found" ? null : Promise.reject(error);

/** The webhooks of one account, repository or organisation at a provider. */
export class Webhooks {
  readonly #api: ProviderApi<Connector>;
  readonly #path: string;

  constructor(api: ProviderApi<Connector>, target: string | null) {
    this.#api = api;
    this.#path = api.connector.webhooksPath(target ?? "");
  }

  async list(): Promise<Webhook[]> {
    const list = this.#unwrap(await this.#api.call("GET", `${this.#path}?${this.#api.connector.listQuery}`));
    if (!list.isArray) throw this.#api.unexpected();
    return [...list.items()].map((fields) => this.#webhookOf(fields));
  }

  /** Null if it is not there. */
  async read(id: string): Promise<Webhook | null> {
    const answer = await this.#api.call("GET", this.pathOf(id)).catch(nullIfNotFound);
    return answer && this.#webhookOf(this.#unwrap(answer));
  }

  async create(wanted: WantedWebhook): Promise<Webhook> {
    return this.#webhookOf(this.#unwrap(await this.#api.connector.create(this.#api, this.#path, wanted)));
  }

  async update(current: Webhook, wanted: WantedWebhook): Promise<void> {
    await this.#api.connector.update(this.#api, this.pathOf(current.id), wanted, current);
  }

  /** False if it was not there, or this key cannot see it. */
  async remove(id: string): Promise<boolean> {
    return (await this.#api.call("DELETE", this.pathOf(id)).catch(nullIfNotFound)) !== null;
  }

  pathOf(id: string): string {
    return `${this.#path}/${encodeURIComponent(id)}`;
  }

  #unwrap(answer: JsonValue): JsonValue {
    return this.#api.connector.unwrap?.(answer) ?? answer;
  }

  #webhookOf(fields: JsonValue): Webhook {
    const id = textAt(fields, "id");
    if (!/^[\w-]{1,100}$/.test(id)) throw this.#api.unexpected();
    return { id, fields, ...this.#api.connector.webhookOf(fields) };
  }
}
