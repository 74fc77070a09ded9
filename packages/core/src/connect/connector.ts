// What the relay needs to know of a provider's API. Each file in `connectors` answers it for one provider.
import type { JsonValue } from "@anyhook/providers";
import type { ProviderLog } from "../reconcile/provider-log.ts";
import type { Provider, ProviderApi } from "./provider-api.ts";

/** A webhook as its provider has it. */
export interface Webhook {
  id: string;
  url: string;
  /** `*` is every type. */
  events: string[];
  enabled: boolean;
  /** Where the provider makes the secret, and this answer shows it. */
  secret?: string;
  /** The provider's whole answer. */
  fields: JsonValue;
}

export interface WantedWebhook {
  url: string;
  events: string[];
  /** Where the relay makes the secret. */
  secret?: string;
}

export type SecretRule =
  /** It is known only once the webhook exists. Until it is stored, the webhook takes only `rareEvent`. */
  { madeBy: "provider"; rareEvent: string } | { madeBy: "relay"; canChange: boolean };

export interface Connector extends Provider {
  /** The app's source. */
  name: string;
  /** How its keys begin, where that sets them apart. */
  keyPattern?: RegExp;
  /** The least that a key needs, to end the sentence "Use …". */
  leastKey: string;
  /** The provider's own API for this key. Absent where every server is self-hosted. */
  hostedApi?(key: string): string;
  /** Completes an `api_url` as people write it. It has no slash at its end. */
  apiUrlOf?(given: string): string;
  secret: SecretRule;
  /** Absent where a key belongs to one account, which has the webhooks. */
  target?: {
    /** Ends the sentence "target must be …". */
    expected: string;
    pattern: RegExp;
    /** Those that the key administers. */
    candidates?(api: ProviderApi): Promise<string[]>;
  };
  /** The path of the target's webhooks. */
  webhooksPath(target: string): string;
  /** Asks for as long a list of them as the provider gives. */
  listQuery: string;
  /** The list or the webhook in an answer, where that is wrapped. */
  unwrap?(answer: JsonValue): JsonValue;
  webhookOf(fields: JsonValue): Omit<Webhook, "id" | "fields">;
  /** What to subscribe to when nothing is asked for. */
  everyEvent(api: ProviderApi): Promise<string[]>;
  /** Set where the provider would ignore a name that it does not know. */
  knownEvents?: string[];
  create(api: ProviderApi, path: string, wanted: WantedWebhook): Promise<JsonValue>;
  /** It also enables the webhook. `path` is the webhook's own. */
  update(api: ProviderApi, path: string, wanted: WantedWebhook, current: Webhook): Promise<unknown>;
  /** Absent where it has no log that events can be recovered from. */
  log?: ProviderLog;
  /** Where it limits requests by their address: how many the relay lets reconciling make, for all accounts together. */
  perMinuteByAddress?: number;
}

/** Tells people at the provider's dashboard where a webhook came from. */
export const WEBHOOK_LABEL = "anyhook-relay";
