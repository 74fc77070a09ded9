/** One inbound request, exactly as it arrived. */
export interface InboundRequest {
  method: string;
  /** The URL that the sender addressed: the configured ingest URL, then the raw path and query. */
  url: string;
  /** The part of the URL's path that follows the app's own, as written. */
  extraPath?: string;
  /** Lower-case names; repeated headers are joined with ", ". */
  headers: ReadonlyMap<string, string>;
  body: Uint8Array;
}

/** What an app's owner has said about its sender. */
export interface SourceConfig {
  /** Null lets the relay detect the sender, and verify nothing. */
  source: string | null;
  secrets: readonly string[];
  options: Readonly<Record<string, unknown>>;
}

export interface InspectionContext {
  /** When the request arrived; time windows and certificates are judged as of then. */
  nowMs: number;
  /** Fetches certificates and subscription confirmations. */
  fetch: typeof fetch;
  /** True when a stored request is judged again, so nothing may be confirmed on the sender's side. */
  stored?: boolean;
  /** Why the caller refuses this sender whatever it signed. The request is then only labelled, and no handshake is answered. */
  refusal?: string | undefined;
}

export interface Reply {
  status: number;
  headers?: Record<string, string>;
  body?: string;
}

export interface EventIdentity {
  id: string;
  /** Whether a verified signature covers the id. If not, the whole request must match to be a duplicate. */
  signed: boolean;
}

export type Inspection =
  /** A handshake, a request for credentials, or a GET or HEAD that is no event. `offeredSecret` awaits the owner's confirmation. */
  | { kind: "reply"; reply: Reply; offeredSecret?: string; isChallenge?: true }
  | {
      kind: "event";
      /** `generic` for a sender that is neither named nor detected. */
      source: string;
      eventType: string | null;
      /** Null when the app has no secret to check with. */
      signatureValid: true | null;
      identity: EventIdentity | null;
      /** Null where the sender needs no particular answer. */
      reply: Reply | null;
    }
  /** `reason` tells the owner what to fix. The sender never sees it, and gets a 401 with `headers`. */
  | { kind: "rejected"; source: string; eventType: string | null; reason: string; headers?: Record<string, string> }
  /** A certificate or confirmation could not be fetched, so the sender should try again. */
  | { kind: "unavailable"; reason: string };

export interface ConfigProblem {
  /** Such as `provider_secrets[1]` or `provider_options.verify_token`. */
  field: string;
  problem: string;
}

/** What a provider's scheme was checked against. Tests run the first three. The last two were only read. */
export type Evidence = "real-sender" | "official-sdk" | "published-vector" | "documentation" | "second-hand";

export interface OptionDescription {
  name: string;
  required: boolean;
  description: string;
}

/** One entry of `GET /api/v1/providers`. Text is Markdown; null means none, or not known. */
export interface ProviderDescription {
  /** The value of an app's `source`. */
  name: string;
  title: string;
  /** What goes in `provider_secrets`, and where to find it. */
  secret: string;
  scheme: string;
  /** The oldest signed time accepted by default. */
  toleranceSeconds: number | null;
  /** Whether a delivery's `resign` option refreshes this provider's signature. */
  resigns: boolean;
  /** Whether the sender is recognised when an app names no source. */
  detected: boolean;
  /** The path of the list, for a sender of batches; empty if that is the body. The type and id are then each item's. */
  batch: string | null;
  eventType: string | null;
  eventId: string | null;
  handshake: string | null;
  reply: string;
  responseDeadlineSeconds: number | null;
  /** The provider's own retries. */
  retries: string | null;
  options: OptionDescription[];
  verifiedBy: Evidence[];
  /** The npm package that the tests compare with. */
  sdk: string | null;
  notes: string | null;
}
