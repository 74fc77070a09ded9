import { Buffer } from "node:buffer";
import { PLAN_NAMES, type PlanName } from "@anyhook/db";
import { type AddressRange, isLoopbackHost, parseAddressRange } from "../addresses.ts";
import { LOG_LEVELS, type LogLevel } from "../log.ts";
import type { MailFrom } from "../mail.ts";
import { HOUR_MS, MIB, SECOND_MS } from "../units.ts";
import {
  duration,
  type Environment,
  integer,
  type Kind,
  listOf,
  matching,
  oneOf,
  readSetting,
  SettingError,
} from "./read.ts";

/** The default on Node. GitHub's bodies, the largest of any provider, stop at 25 MB. */
export const NODE_MAX_BODY_BYTES = 25 * MIB;
/** The default on Workers, where storing a body takes many times its size out of 128 MB. */
export const WORKERS_MAX_BODY_BYTES = 5 * MIB;
/** The most that the setting may allow: a body leaves Postgres as hex, in one string. */
export const HIGHEST_MAX_BODY_BYTES = 100 * MIB;
const INGEST_PER_S = 5000;
const MAX_CONNECTIONS = 10_000;
const UPLOAD_DEADLINE_MS = 120 * SECOND_MS;
/** Leaves time to write the spool and still answer within a second. */
const SPOOL_AFTER_MS = 600;
/** The embedded database is never away, only busy, and shares the spool's disk. */
const EMBEDDED_SPOOL_AFTER_MS = 5 * SECOND_MS;
const SPOOL_BYTES = 1024 * MIB;
const API_PER_S = 500;
/** Ten years. */
const MAX_RETENTION_DAYS = 3650;

export interface BucketSettings {
  /** It may end in a prefix, and does not end with a slash. */
  url: string;
  accessKeyId: string;
  secretAccessKey: string;
  region: string;
}

export interface Settings {
  host: string;
  port: number;
  databaseUrl: string | undefined;
  encryptionKeys: Uint8Array[] | undefined;
  /** A loopback address and no public URL: the API then answers only this machine. */
  localMode: boolean;
  /** Neither URL ends with a slash. */
  publicUrl: string;
  ingestUrl: string;
  retryScheduleMs: number[];
  sweepIntervalMs: number;
  signupOpen: boolean;
  adminToken: string | undefined;
  trustedProxies: AddressRange[];
  defaultPlan: PlanName;
  quickstartTtlMs: number;
  /** Undefined is no limit. */
  quickstartPerHour: number | undefined;
  /** For each account, in each process. */
  apiPerS: number;
  maxBodyBytes: number;
  uploadTimeoutMs: number;
  ingestPerS: number;
  /** How long ingest waits for the database before it turns to the spool. */
  spoolAfterMs: number;
  /** A spool of no bytes is off. */
  spoolMaxBytes: number;
  /** How long after an event has ended its body is packed, and moved to the bucket if there is one. */
  archiveAfterMs: number;
  /** Replaces the `scale` plan's. */
  retentionDays: number | undefined;
  /** These three are for Node alone. */
  maxConnections: number;
  bucket: BucketSettings | undefined;
  spoolPlace: "disk" | "bucket";
  /** All, none, or these `host:port` pairs. */
  privateDestinations: boolean | string[];
  /** Set by a host that cannot connect to an IP address. No variable sets it. */
  needsHostNames?: boolean;
  /** Set by a host that can only make requests with `fetch`. No variable sets it. */
  hasOnlyFetch?: boolean;
  /** The OAuth app for signing in with GitHub. */
  github: { clientId: string; clientSecret: string } | undefined;
  /** A company's identity provider. The issuer does not end with a slash. */
  oidc: { issuer: string; clientId: string; clientSecret: string } | undefined;
  /** Workers have no SMTP URL: they send through a binding. */
  mail: { from: MailFrom; smtpUrl: string | undefined } | undefined;
  logLevel: LogLevel;
}

const baseUrl: Kind<string> = {
  expected: "an http or https URL with no credentials or query, such as https://hooks.example.com",
  parse(text) {
    const url = URL.parse(text);
    const plain = url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname;
    return plain ? url.href.replace(/\/+$/, "") : null;
  },
};

const bracketed = (host: string) => (host.includes(":") ? `[${host}]` : host);

const hostName: Kind<string> = {
  expected: "a host name or an IP address",
  parse(text) {
    const bare = text.replace(/^\[(.*)\]$/, "$1");
    return /^[\w.:-]+$/.test(bare) && URL.canParse(`http://${bracketed(bare)}`) ? bare : null;
  },
};

const hostAndPort: Kind<string> = {
  expected: "host:port",
  parse(text) {
    const [, host, port] = /^([^/@?#]+):(\d+)$/.exec(text) ?? [];
    const url = host ? URL.parse(`http://${host}:${port}`) : null;
    return url && `${url.hostname}:${Number(port)}`;
  },
};

const privateDestinations: Kind<boolean | string[]> = {
  expected: "true, false, or a comma-separated list of host:port",
  parse: (text) => (/^(true|false)$/i.test(text) ? text.toLowerCase() === "true" : listOf(hostAndPort).parse(text)),
};

const encryptionKey: Kind<Uint8Array> = {
  expected: "32 bytes in base64 (make one with: openssl rand -base64 32)",
  parse: (text) => (/^[\w+/-]{43}=?$/.test(text) ? Buffer.from(text, "base64") : null),
};

const postgresUrl: Kind<string> = {
  expected: "a postgres:// or postgresql:// URL, with special characters in its password percent-encoded",
  // A URL for a Unix socket may have a user and no host, which the parser alone would refuse.
  parse: (text) => (/^postgres(ql)?:\/\//.test(text) && URL.canParse(text.replace("@/", "@host/")) ? text : null),
};

const addressRange: Kind<AddressRange> = { expected: "an IP address or a CIDR range", parse: parseAddressRange };

const timeout: Kind<number> = {
  expected: "a duration of at most an hour, such as 600ms or 90s",
  parse(text) {
    const ms = duration.parse(text);
    return ms !== null && ms <= HOUR_MS ? ms : null;
  },
};

const token = matching(/^[!-~]+$/, "printable ASCII with no spaces");

const issuerUrl: Kind<string> = {
  expected: "an https URL with no query, such as https://login.example.com, without /.well-known/openid-configuration",
  parse(text) {
    const url = URL.parse(baseUrl.parse(text) ?? "");
    const isPrivate = url && (url.protocol === "https:" || isLoopbackHost(url.hostname));
    return isPrivate && !url.pathname.includes("/.well-known/") ? baseUrl.parse(text) : null;
  },
};

const smtpUrl: Kind<string> = {
  expected: "an smtp:// or smtps:// URL, with special characters in its user and password percent-encoded",
  parse: (text) => (/^smtps?:\/\//.test(text) && URL.parse(text)?.hostname ? text : null),
};

const mailFrom: Kind<MailFrom> = {
  expected: "an address such as relay@example.com, or Relay <relay@example.com>",
  parse(text) {
    const [, name, email = text] = /^"?([^"<>\p{Cc}]*?)"? *<(.*)>$/u.exec(text) ?? [];
    return /^[\w.+'-]+@[a-z\d.-]+$/i.test(email) ? { email, name: name || "anyhook-relay" } : null;
  },
};

/** Settings that mean nothing apart: all of them, or none. */
function readTogether<Field extends string>(
  env: Environment,
  fields: Record<Field, [variable: string, kind: Kind<string>]>,
): Record<Field, string> | undefined {
  const read = Object.entries<[string, Kind<string>]>(fields).map(([field, [variable, kind]]) => ({
    field,
    variable,
    value: readSetting(env, variable, kind),
  }));
  const given = read.find(({ value }) => value);
  if (!given) return undefined;
  const missing = read.find(({ value }) => !value);
  if (missing) throw new SettingError(missing.variable, `is required with ${given.variable}.`);
  return Object.fromEntries(read.map(({ field, value }) => [field, value])) as Record<Field, string>;
}

const readGithub = (env: Environment) =>
  readTogether(env, {
    clientId: ["ANYHOOK_GITHUB_CLIENT_ID", token],
    clientSecret: ["ANYHOOK_GITHUB_CLIENT_SECRET", token],
  });

const readOidc = (env: Environment) =>
  readTogether(env, {
    issuer: ["ANYHOOK_OIDC_ISSUER", issuerUrl],
    clientId: ["ANYHOOK_OIDC_CLIENT_ID", token],
    clientSecret: ["ANYHOOK_OIDC_CLIENT_SECRET", token],
  });

const bucketUrl: Kind<string> = {
  expected:
    "the bucket's http or https URL, such as https://my-bucket.s3.us-east-1.amazonaws.com, with only letters, digits and - _ . / in any prefix",
  parse(text) {
    const url = baseUrl.parse(text);
    return url && /^[\w./-]*$/.test(new URL(url).pathname) ? url : null;
  },
};

function readBucket(env: Environment): Pick<Settings, "bucket" | "spoolPlace"> {
  const given = readTogether(env, {
    url: ["ANYHOOK_BUCKET_URL", bucketUrl],
    accessKeyId: ["ANYHOOK_BUCKET_ACCESS_KEY_ID", token],
    secretAccessKey: ["ANYHOOK_BUCKET_SECRET_ACCESS_KEY", token],
  });
  const region = readSetting(env, "ANYHOOK_BUCKET_REGION", matching(/^[a-z\d-]+$/i, "a name such as us-east-1"));
  const spoolPlace = readSetting(env, "ANYHOOK_SPOOL", oneOf(["disk", "bucket"] as const)) ?? "disk";
  if (spoolPlace === "bucket" && !given)
    throw new SettingError("ANYHOOK_BUCKET_URL", "is required with ANYHOOK_SPOOL=bucket.");
  return { bucket: given && { ...given, region: region?.toLowerCase() ?? "us-east-1" }, spoolPlace };
}

function readMail(env: Environment): Settings["mail"] {
  const from = readSetting(env, "ANYHOOK_MAIL_FROM", mailFrom);
  const url = readSetting(env, "ANYHOOK_SMTP_URL", smtpUrl);
  if (url && !from) throw new SettingError("ANYHOOK_MAIL_FROM", "is required with ANYHOOK_SMTP_URL.");
  return from && { from, smtpUrl: url };
}

/** Checks every setting that both hosts share. Only the default body limit differs between them. */
export function readSettings(env: Environment, defaultMaxBodyBytes: number): Settings {
  const read = <Value>(variable: string, kind: Kind<Value>) => readSetting(env, variable, kind);
  const host = read("HOST", hostName) ?? "127.0.0.1";
  const port = read("PORT", integer(0, 65_535)) ?? 8787;
  const databaseUrl = read("DATABASE_URL", postgresUrl);
  const givenPublicUrl = read("ANYHOOK_PUBLIC_URL", baseUrl);
  const localMode = givenPublicUrl === undefined && isLoopbackHost(host);
  const publicUrl = givenPublicUrl ?? new URL(`http://${bracketed(host)}:${port}`).origin;
  const signupOpen = (read("ANYHOOK_SIGNUP", oneOf(["open", "closed"])) ?? (localMode ? "open" : "closed")) === "open";

  return {
    host,
    port,
    databaseUrl,
    encryptionKeys: read("ANYHOOK_ENCRYPTION_KEY", listOf(encryptionKey)),
    localMode,
    publicUrl,
    ingestUrl: read("ANYHOOK_INGEST_URL", baseUrl) ?? `${publicUrl}/in`,
    retryScheduleMs:
      read("ANYHOOK_RETRY_SCHEDULE", listOf(duration)) ?? [5, 30, 180, 1080, 1440].map((m) => m * 60_000),
    sweepIntervalMs: read("ANYHOOK_SWEEP_INTERVAL", duration) ?? 5000,
    signupOpen,
    adminToken: read("ANYHOOK_ADMIN_TOKEN", token),
    trustedProxies: read("ANYHOOK_TRUSTED_PROXIES", listOf(addressRange)) ?? [],
    defaultPlan: read("ANYHOOK_DEFAULT_PLAN", oneOf(PLAN_NAMES)) ?? (signupOpen && !localMode ? "free" : "scale"),
    quickstartTtlMs: read("ANYHOOK_QUICKSTART_TTL", duration) ?? 7 * 86_400_000,
    quickstartPerHour: read("ANYHOOK_QUICKSTART_PER_HOUR", integer(0, 1_000_000_000)) ?? (localMode ? undefined : 20),
    apiPerS: read("ANYHOOK_API_PER_S", integer(1, 1_000_000_000)) ?? API_PER_S,
    maxBodyBytes: read("ANYHOOK_MAX_BODY_BYTES", integer(1, HIGHEST_MAX_BODY_BYTES)) ?? defaultMaxBodyBytes,
    uploadTimeoutMs: read("ANYHOOK_UPLOAD_TIMEOUT", timeout) ?? UPLOAD_DEADLINE_MS,
    ingestPerS: read("ANYHOOK_INGEST_PER_S", integer(1, 1_000_000_000)) ?? INGEST_PER_S,
    spoolAfterMs: read("ANYHOOK_SPOOL_AFTER", timeout) ?? (databaseUrl ? SPOOL_AFTER_MS : EMBEDDED_SPOOL_AFTER_MS),
    spoolMaxBytes: read("ANYHOOK_SPOOL_MAX_BYTES", integer(0, Number.MAX_SAFE_INTEGER)) ?? SPOOL_BYTES,
    archiveAfterMs: read("ANYHOOK_ARCHIVE_AFTER", duration) ?? 24 * HOUR_MS,
    retentionDays: read("ANYHOOK_RETENTION_DAYS", integer(1, MAX_RETENTION_DAYS)),
    ...readBucket(env),
    maxConnections: read("ANYHOOK_MAX_CONNECTIONS", integer(1, 1_000_000)) ?? MAX_CONNECTIONS,
    privateDestinations: read("ANYHOOK_ALLOW_PRIVATE_DESTINATIONS", privateDestinations) ?? localMode,
    github: readGithub(env),
    oidc: readOidc(env),
    mail: readMail(env),
    logLevel: read("ANYHOOK_LOG_LEVEL", oneOf(LOG_LEVELS)) ?? "info",
  };
}
