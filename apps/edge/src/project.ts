import { fileURLToPath } from "node:url";
import type { Environment } from "@anyhook/core";

/** This code runs from `dist`. */
export const projectPath = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** In the order of deployment: what consumes a message must understand it before anything sends one. */
export const WORKERS = ["delivery", "ingest", "api"] as const;
export type WorkerName = (typeof WORKERS)[number];
/** The fourth Worker, which is given no settings or secrets. It is deployed first, as the others are bound to it. */
export const SCRIPTS_WORKER = "scripts";
export type AnyWorkerName = WorkerName | typeof SCRIPTS_WORKER;

/** The settings that a Worker reads and that are not secret. */
const VARIABLES = [
  "ANYHOOK_PUBLIC_URL",
  "ANYHOOK_INGEST_URL",
  "ANYHOOK_RETRY_SCHEDULE",
  "ANYHOOK_SIGNUP",
  "ANYHOOK_TRUSTED_PROXIES",
  "ANYHOOK_DEFAULT_PLAN",
  "ANYHOOK_QUICKSTART_TTL",
  "ANYHOOK_QUICKSTART_PER_HOUR",
  "ANYHOOK_API_PER_S",
  "ANYHOOK_MAX_BODY_BYTES",
  "ANYHOOK_UPLOAD_TIMEOUT",
  "ANYHOOK_INGEST_PER_S",
  "ANYHOOK_SPOOL_AFTER",
  "ANYHOOK_SPOOL_MAX_BYTES",
  "ANYHOOK_ARCHIVE_AFTER",
  "ANYHOOK_RETENTION_DAYS",
  "ANYHOOK_ALLOW_PRIVATE_DESTINATIONS",
  "ANYHOOK_LOG_LEVEL",
];

function pick(env: Environment, names: string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, String(env[name] ?? "").trim()]).filter(([, value]) => value));
}

export const variablesOf = (env: Environment) => pick(env, VARIABLES);

export const EMAIL_BINDING = "EMAIL";
/** Kept among the secrets, whose names a later deploy can list, so that it knows to keep the email binding. */
export const MAIL_FROM = "ANYHOOK_MAIL_FROM";

const OWN_SECRETS: Record<WorkerName, string[]> = {
  ingest: [],
  delivery: [MAIL_FROM],
  // An id or an issuer goes with its secret, as a Worker refuses to start with one alone.
  api: [
    MAIL_FROM,
    "ANYHOOK_ADMIN_TOKEN",
    "ANYHOOK_GITHUB_CLIENT_ID",
    "ANYHOOK_GITHUB_CLIENT_SECRET",
    "ANYHOOK_OIDC_ISSUER",
    "ANYHOOK_OIDC_CLIENT_ID",
    "ANYHOOK_OIDC_CLIENT_SECRET",
  ],
};

export function secretsOf(env: Environment, worker: WorkerName): Record<string, string> {
  return pick(env, ["DATABASE_URL", "ANYHOOK_ENCRYPTION_KEY", ...OWN_SECRETS[worker]]);
}
