import {
  duration,
  type Environment,
  readSetting,
  readSettings,
  SettingError,
  WORKERS_MAX_BODY_BYTES,
} from "@anyhook/core";
import { experimental_readRawConfig, type Unstable_RawEnvironment } from "wrangler";
import { placementNear } from "./placement.ts";
import { type AnyWorkerName, EMAIL_BINDING, projectPath, variablesOf, WORKERS } from "./project.ts";

const MINUTE_MS = 60_000;

/** Cron repeats evenly only at a number of minutes that divides an hour, or of hours that divides a day. */
export function cronEvery(intervalMs: number): string {
  const minutes = intervalMs / MINUTE_MS;
  const hours = minutes / 60;
  if (Number.isInteger(minutes) && minutes < 60 && 60 % minutes === 0) return `*/${minutes} * * * *`;
  if (Number.isInteger(hours) && hours < 24 && 24 % hours === 0) return `0 */${hours} * * *`;
  throw new SettingError(
    "ANYHOOK_SWEEP_INTERVAL",
    "must divide an hour or a day evenly on Cloudflare, such as 1m, 15m or 2h.",
  );
}

export const isOnWorkersDev = (hostname: string) => hostname.endsWith(".workers.dev");

/** A host on the operator's own domain is left out, because the deploy attaches it itself. */
function exposure(variable: string, url: URL, workerName: string | undefined): Unstable_RawEnvironment {
  if (url.protocol !== "https:" || url.port)
    throw new SettingError(variable, "must be https, with no port, on Cloudflare.");
  if (isOnWorkersDev(url.hostname)) {
    if (url.hostname.startsWith(`${workerName}.`)) return { routes: [], workers_dev: true };
    throw new SettingError(
      variable,
      `must be https://${workerName}.<your subdomain>.workers.dev, or on a domain of yours.`,
    );
  }
  return { routes: [], workers_dev: false };
}

/** Not in `wrangler.toml`, so that a relay without mail asks nothing of Cloudflare's Email Service. */
export function bindEmail(delivery: Unstable_RawEnvironment): void {
  delivery.send_email = [{ name: EMAIL_BINDING }];
}

/** `wrangler.toml` with the operator's hosts and settings in it, and paths that hold from any folder. */
export function resolveConfig(env: Environment, keepIngestLogs = false) {
  const settings = readSettings(env, WORKERS_MAX_BODY_BYTES);
  const { rawConfig: config } = experimental_readRawConfig({ config: projectPath("wrangler.toml") });
  const workers = config.env as Record<AnyWorkerName, Unstable_RawEnvironment>;
  const { api, ingest, delivery, scripts } = workers;

  if (settings.mail?.smtpUrl) {
    const problem = "is not used on Cloudflare, which sends through its email binding. Set only ANYHOOK_MAIL_FROM.";
    throw new SettingError("ANYHOOK_SMTP_URL", problem);
  }
  if (settings.mail) bindEmail(delivery);

  const publicUrl = new URL(settings.publicUrl);
  const ingestUrl = new URL(settings.ingestUrl);
  if (publicUrl.pathname !== "/") throw new SettingError("ANYHOOK_PUBLIC_URL", "must have no path on Cloudflare.");
  Object.assign(api, exposure("ANYHOOK_PUBLIC_URL", publicUrl, api.name));
  Object.assign(ingest, exposure("ANYHOOK_INGEST_URL", ingestUrl, ingest.name));
  const hosts: Partial<Record<AnyWorkerName, string>> = { ingest: ingestUrl.hostname, api: publicUrl.hostname };
  if (ingestUrl.host === publicUrl.host) {
    if (ingestUrl.pathname === "/") throw new SettingError("ANYHOOK_INGEST_URL", "needs a host or a path of its own.");
    // A route runs before the custom domain on the same host.
    ingest.routes = [`${ingestUrl.host}${ingestUrl.pathname}/*`];
    hosts.ingest = undefined;
  }
  if (keepIngestLogs) ingest.observability = config.observability;

  // Cloudflare places only the Workers that answer requests, which delivery does not.
  const placement = placementNear(settings.databaseUrl);
  if (placement) for (const worker of [ingest, api]) worker.placement = { region: placement.region };

  const sweepIntervalMs = readSetting(env, "ANYHOOK_SWEEP_INTERVAL", duration);
  if (sweepIntervalMs) delivery.triggers = { crons: [cronEvery(sweepIntervalMs)] };
  api.assets = { ...api.assets, directory: projectPath(api.assets?.directory as string) };
  scripts.main = projectPath(scripts.main as string);
  for (const name of WORKERS)
    Object.assign(workers[name], { main: projectPath(workers[name].main as string), vars: variablesOf(env) });

  const consumers = delivery.queues?.consumers ?? [];
  const queues = [
    ...new Set(consumers.flatMap(({ queue, dead_letter_queue }) => [queue, dead_letter_queue as string])),
  ];
  const bucket = ingest.r2_buckets?.[0]?.bucket_name as string;
  return { settings, config, workers, hosts, placement, queues, bucket };
}
