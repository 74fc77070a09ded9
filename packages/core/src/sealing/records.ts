// What goes inside each kind of envelope. These are stored formats: fields may be added, never changed.
import { Buffer } from "node:buffer";
import { isOnlyDeliveryId, type LeaseTerms } from "@anyhook/db";
import type { Inspection, SplitOption } from "@anyhook/providers";
import type { Script } from "@anyhook/sandbox/job";
import type { Filter } from "../filter/syntax.ts";
import type { Keyring, Place } from "./keyring.ts";

export interface RecordFormat<Value> {
  seal(keyring: Keyring, tenantId: string, rowId: string, value: Value): Uint8Array;
  open(keyring: Keyring, tenantId: string, rowId: string, envelope: Uint8Array): Value;
}

export const placeOf = (kind: string, tenantId: string, rowId: string): Place => ({
  tenantId,
  row: `${kind} ${rowId}`,
});

function format<Value>(
  kind: string,
  encode: (value: Value) => Uint8Array,
  decode: (plain: Buffer) => Value,
): RecordFormat<Value> {
  return {
    seal: (keyring, tenantId, rowId, value) => keyring.seal(placeOf(kind, tenantId, rowId), encode(value)),
    open: (keyring, tenantId, rowId, envelope) => decode(keyring.open(placeOf(kind, tenantId, rowId), envelope)),
  };
}

const toJson = (value: unknown) => Buffer.from(JSON.stringify(value));
export const jsonFormat = <Value>(kind: string) => format<Value>(kind, toJson, (plain) => JSON.parse(plain.toString()));

export interface UnconfirmedChannel {
  id: string;
  url: string;
  secret: string;
  tokenHash: string;
  expiresAtMs: number;
}

/** The webhook that the relay made for an app at its provider. */
export interface Registration {
  provider: string;
  apiUrl: string;
  /** Whether that is the provider's own API, and no self-hosted server. */
  isHosted: boolean;
  target: string | null;
  id: string;
  /** What the provider was signing with when the app was connected. */
  secret: string;
  /** It is remembered only so that connecting again does not make a second one. */
  isDisconnected?: true;
}

export interface AppConfig {
  providerSecrets: string[];
  providerOptions: Record<string, unknown>;
  /** Keys the hashes of duplicate ids. Being sealed data itself, it outlives a change of encryption key. */
  hashKey: string;
  /** Dotted paths, or `header:<name>`. */
  searchKeys?: string[];
  /** A duration as the owner wrote it. */
  expectEvery?: string;
  /** A dotted path or `header:<name>` that identifies an event, in place of the provider's id. */
  dedupeKey?: string;
  /** Each item of this list in a request becomes an event. */
  split?: SplitOption;
  /** Acknowledges an event, in place of the provider's reply. */
  reply?: { status: number; contentType: string; body: string };
  /** Addresses and CIDR ranges, as the owner wrote them. Absent is any. */
  allowedAddresses?: string[];
  /** Only in the alerts app. Each becomes a destination when it is confirmed, so until then nothing can be sent to it. */
  unconfirmedChannels?: UnconfirmedChannel[];
  registration?: Registration;
  /** Its provider's log is read, so each event that arrives leaves a receipt. */
  reconciles?: true;
}
export const appRecord = jsonFormat<AppConfig>("app");

/** A key that a sender offered in its handshake, which does nothing until the owner confirms it. */
export const offerRecord = jsonFormat<{ secret: string; offeredAtMs: number }>("offer");

/** Which events a destination takes, and in what order. Absent is all, in any. */
export interface DestinationRules {
  eventTypes?: string[];
  match?: Record<string, string | number | boolean | null>;
  filter?: Filter;
  orderKey?: string;
}

export interface BasicAuth {
  type: "basic";
  username: string;
  password: string;
}

export interface OAuth2Auth {
  type: "oauth2";
  token_url: string;
  client_id: string;
  client_secret: string;
  scope?: string;
  audience?: string;
  credentials_in?: "header" | "body";
}

export interface AwsAuth {
  type: "aws";
  access_key_id: string;
  secret_access_key: string;
  region: string;
  service?: string;
}

export interface GoogleAuth {
  type: "google";
  /** The JSON of a key file. */
  service_account: string;
  audience?: string;
}

/** Its fields have the API's names, as it reads back as it was written. */
export type Auth = BasicAuth | OAuth2Auth | AwsAuth | GoogleAuth;

/** Each is PEM. */
export interface TlsOptions {
  ca?: string;
  cert?: string;
  key?: string;
}

export interface DestinationConfig extends DestinationRules {
  /** Unique in its app, whatever the case. */
  name?: string;
  /** Null for a pull destination. */
  url: string | null;
  /** Also holds a URL's user part, which `url` is stored without so that attempts and alerts can show it. */
  auth?: Auth;
  /** The owner wrote `auth` as an option, and not as the URL's user part. */
  isAuthOption?: true;
  tls?: TlsOptions;
  /** Signs in this way besides the relay's own. */
  signature?: "standard-webhooks";
  /** A duration as the owner wrote it. */
  delay?: string;
  /** Statuses such as `410`, and classes such as `4xx`. */
  noRetryOn?: string[];
  forwardPath?: false;
  /** These two are only for the kind `amqp`. */
  exchange?: string;
  routingKey?: string;
  headers: Record<string, string>;
  /** Whether the provider's own signature is refreshed on each attempt. */
  resign: boolean;
  secret: string;
  transform?: Script;
  /** Durations as the owner wrote them. Absent is the relay's schedule. */
  retrySchedule?: string[];
  /** A duration as the owner wrote it. Absent is the default for its kind, and null is off. */
  alertAfter?: string | null;
  /** The key or person who added a pull destination, and may use it with the rung `operate`. */
  listenerId?: string;
  /** Only on the built-in practice destination, which answers 503 until then. */
  practiceDownUntilMs?: number;
  /** Earlier secrets that still sign, newest first. */
  retiringSecrets: { secret: string; untilMs: number }[];
}
export const destinationRecord = jsonFormat<DestinationConfig>("destination");

/** The start of a request that a script returned, without the headers that the relay and the destination add. */
export interface SentRequest {
  method: string;
  path: string;
  query: string;
  headers: Record<string, string>;
  body: string;
  bodyBytes: number;
  /** Whether `body` is only the start. */
  truncated: boolean;
}

export interface ScriptTrace {
  logs: string[];
  failed?: true;
  sent?: SentRequest;
}

export interface AttemptDetail {
  /** Only where a script ran. */
  trace?: ScriptTrace;
  url: string | null;
  responseBody: string | null;
  error: string | null;
}
/** Where they share a place, an empty answer and a null error are left out. */
export const attemptRecord = format<AttemptDetail>("attempt", toJson, (plain) => ({
  responseBody: "",
  error: null,
  ...JSON.parse(plain.toString()),
}));

export interface AttemptPlace {
  deliveryId: string;
  destinationId: string;
  number: number;
}

/** The first attempts of a destination's only deliveries share a place, so that one envelope can serve all that are alike. */
export const sharesItsPlace = ({ deliveryId, number }: AttemptPlace) => number === 1 && isOnlyDeliveryId(deliveryId);

export const attemptRowId = (attempt: AttemptPlace) =>
  sharesItsPlace(attempt) ? `first at ${attempt.destinationId}` : `${attempt.deliveryId} ${attempt.number}`;

/** What settling an attempt needs of its lease. */
export type HeldLease = Pick<
  LeaseTerms,
  "deliveryId" | "eventId" | "fence" | "attemptNumber" | "attemptsSpent" | "counted" | "replayId"
>;
/** Not stored: the client that pulled a delivery keeps it, and can neither read nor alter it. */
export const leaseRecord = jsonFormat<HeldLease & { pulledAtMs: number; trace?: ScriptTrace }>("lease");

export interface Payload {
  method: string;
  /** The app's inbound URL as the sender addressed it, which some providers sign. */
  base: string;
  /** What followed it, as written: empty, or beginning with a slash. */
  path: string;
  /** As written, without the question mark; null where there was none. */
  query: string | null;
  headers: [name: string, value: string][];
  /** The sender's address. It is kept only while the request may be judged again: in the spool, or as rejected. */
  sender?: string;
  /** It never arrived, and was read from its provider's log. */
  recovered?: true;
  /** Why it was refused. */
  rejection?: string;
  /** For an item that was split from a batch: its place there, from 1, and how many items the batch had. */
  batch?: { position: number; items: number };
  /** Why it is one event although its app has `split`. */
  notSplit?: string;
  body: Uint8Array;
}

/** The length of the JSON part, the JSON part, then the body's own bytes. */
export function encodeRequest(payload: Payload): Uint8Array[] {
  const request: Partial<Payload> = { ...payload };
  request.body = undefined;
  const head = Buffer.from(`    ${JSON.stringify(request)}`);
  head.writeUInt32BE(head.length - 4);
  return [head, payload.body];
}

export function decodeRequest<Value extends Payload>(plain: Buffer): Value {
  const bodyStart = 4 + plain.readUInt32BE(0);
  return Object.assign(JSON.parse(plain.toString("utf8", 4, bodyStart)), { body: plain.subarray(bodyStart) });
}

const requestFormat = <Value extends Payload>(kind: string) =>
  format<Value>(kind, (request) => Buffer.concat(encodeRequest(request)), decodeRequest);

export const payloadRecord = requestFormat<Payload>("payload");

export interface SpooledEvent extends Payload {
  /** Where it was sent, and what the version of the app that was known there made of it. */
  spooling: {
    tenantSlug: string;
    appSlug: string;
    appId: string;
    appVersion: number;
    verdict: Extract<Inspection, { kind: "event" }>;
  };
}
export const spooledRecord = requestFormat<SpooledEvent>("spooled");
