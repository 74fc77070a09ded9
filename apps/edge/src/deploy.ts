import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import {
  type Environment,
  Keyring,
  KIB,
  readSettings,
  SECOND_MS,
  SettingError,
  WORKERS_MAX_BODY_BYTES,
} from "@anyhook/core";
import { holdSealingKeys, listSealingKeys } from "@anyhook/db";
import { prepareDatabase, withSetUpConnection } from "@anyhook/server/prepare-database";
import { createLog } from "@anyhook/server/start";
import { openAccount } from "./cloudflare-account.ts";
import { bindEmail, isOnWorkersDev, resolveConfig } from "./deploy-config.ts";
import { type Deployed, planSecrets } from "./deploy-secrets.ts";
import { type AnyWorkerName, MAIL_FROM, SCRIPTS_WORKER, WORKERS } from "./project.ts";
import { DeployError, jsonIn, wrangler } from "./wrangler.ts";

/** A small ingest Worker starts quickly, and senders wait for that start. */
const INGEST_BUNDLE_GZIP_BYTES = 150 * KIB;
/** The longest that a consumer or a cron can go on running with the secrets of before a deploy. */
const DEPLOY_KEY_HOLD_MS = 15 * 60 * SECOND_MS;

export interface DeployOptions {
  dryRun?: boolean;
  takeOverHosts?: boolean;
  keepIngestLogs?: boolean;
}

type Plan = ReturnType<typeof resolveConfig> &
  DeployOptions & { directory: string; configPath: string; configFlags: string[] };

const say = (line: string) => console.log(line);

/** Before anything is changed, so that a Worker which cannot be built stops the whole deploy. */
async function bundle({ directory, configFlags, workers, hosts }: Plan, worker: AnyWorkerName): Promise<void> {
  const outdir = join(directory, worker);
  mkdirSync(outdir);
  await wrangler(["deploy", "--dry-run", "--env", worker, "--outdir", outdir, ...configFlags]);
  const modules = readdirSync(outdir).filter((file) => /\.(js|wasm)$/.test(file));
  const bytes = modules.reduce((sum, file) => sum + gzipSync(readFileSync(join(outdir, file))).length, 0);
  const { name, routes = [], triggers } = workers[worker];
  const places = [hosts[worker] ?? [], routes, triggers?.crons ?? []].flat();
  say(`  ${name}: ${(bytes / 1024).toFixed(1)} KiB gzipped, on ${places.join(", ") || "no address"}`);
  if (worker === "ingest" && bytes > INGEST_BUNDLE_GZIP_BYTES) {
    throw new DeployError(`The ingest bundle is over its limit of ${INGEST_BUNDLE_GZIP_BYTES / 1024} KiB gzipped.`);
  }
}

/** Only "no such Worker" counts as having no secrets. Any other failure stops the deploy. */
async function secretNames({ configFlags }: Plan): Promise<Deployed["secretNames"]> {
  const names: Deployed["secretNames"] = { delivery: [], ingest: [], api: [] };
  for (const worker of WORKERS) {
    const listed = await wrangler(["secret", "list", "--env", worker, ...configFlags], /Worker "[^"]+".* not found/);
    if (listed !== null) names[worker] = jsonIn<{ name: string }[]>(listed).map(({ name }) => name);
  }
  return names;
}

const keyringOf = (env: Environment) => {
  const { encryptionKeys } = readSettings(env, WORKERS_MAX_BODY_BYTES);
  return encryptionKeys && new Keyring(encryptionKeys);
};

function checkWorkersDevHosts({ hosts, workers }: Plan, subdomain: string): void {
  for (const worker of WORKERS) {
    const [given, actual] = [hosts[worker], `${workers[worker].name}.${subdomain}.workers.dev`];
    if (given && isOnWorkersDev(given) && given !== actual) {
      throw new DeployError(`${given} is not in this Cloudflare account. Use ${actual}.`);
    }
  }
}

async function deployScriptsWorker(plan: Plan): Promise<void> {
  say(`Deploying ${plan.workers.scripts.name}.`);
  const command = ["deploy", "--env", SCRIPTS_WORKER, ...plan.configFlags];
  // 100328: the free plan takes no CPU limit, as its own is far lower.
  if ((await wrangler(command, /code: 100328/)) !== null) return;
  plan.workers.scripts.limits = undefined;
  writeFileSync(plan.configPath, JSON.stringify(plan.config));
  await wrangler(command);
}

async function apply(plan: Plan, env: Environment, databaseUrl: string): Promise<void> {
  const account = await openAccount(env, plan.configFlags, plan.directory);
  checkWorkersDevHosts(plan, await account.requireSubdomain());
  const names = await secretNames(plan);
  // An upgrade that does not repeat the setting keeps it, so it must keep the binding too.
  if (names.delivery.includes(MAIL_FROM)) {
    bindEmail(plan.workers.delivery);
    writeFileSync(plan.configPath, JSON.stringify(plan.config));
  }
  const log = createLog("warn");
  say("Migrating the database.");
  const { made, secretsFor } = await withSetUpConnection(databaseUrl, async (db) => {
    await prepareDatabase(db, undefined, log);
    const secrets = planSecrets(env, keyringOf(env)?.keyIds, { secretNames: names, keyIds: await listSealingKeys(db) });
    // Shown before they are used: a run that failed later would otherwise take them with it.
    const lines = Object.entries(secrets.made).map(([name, value]) => `  ${name}=${value}`);
    if (lines.length > 0) say(`\nSave these now. Cloudflare cannot show them again.\n\n${lines.join("\n")}\n`);
    await prepareDatabase(db, keyringOf({ ...env, ...secrets.made }), log);
    return secrets;
  });

  for (const queue of plan.queues) {
    if ((await wrangler(["queues", "info", queue, ...plan.configFlags], /does not exist/)) !== null) continue;
    say(`Creating the queue ${queue}.`);
    await wrangler(["queues", "create", queue, ...plan.configFlags]);
  }

  const location = plan.placement?.bucketLocation;
  const createBucket = ["r2", "bucket", "create", plan.bucket, ...(location ? ["--location", location] : [])];
  // 10004: it exists, and is this account's. Asking first would need a right to read analytics.
  if ((await wrangler([...createBucket, ...plan.configFlags], /code: 10004/)) !== null) {
    say(`Created the bucket ${plan.bucket}.`);
  }

  await deployScriptsWorker(plan);
  for (const worker of WORKERS) {
    say(`Deploying ${plan.workers[worker].name}.`);
    const secretsPath = join(plan.directory, "secrets.json");
    writeFileSync(secretsPath, JSON.stringify(secretsFor(worker)), { mode: 0o600 });
    await wrangler(["deploy", "--env", worker, "--secrets-file", secretsPath, ...plan.configFlags]);
  }
  // A Worker that was already running goes on with the keys that it had.
  await withSetUpConnection(databaseUrl, async (db) => {
    if (keyringOf(env)) await holdSealingKeys(db, await listSealingKeys(db), DEPLOY_KEY_HOLD_MS);
  });

  // Last, so that a host which is in use stops nothing else, and the next run needs no key.
  for (const worker of WORKERS) {
    const host = plan.hosts[worker];
    if (!host || isOnWorkersDev(host)) continue;
    await account.attachHost(plan.workers[worker].name as string, host, plan.takeOverHosts ?? false);
  }

  const { publicUrl } = plan.settings;
  say(`\nThe relay is at ${publicUrl}`);
  const token = made.ANYHOOK_ADMIN_TOKEN ?? "$ANYHOOK_ADMIN_TOKEN";
  say("If you have no account there yet, this makes one that has no quota and never expires:\n");
  say(`  curl -X POST ${publicUrl}/api/v1/quickstart -H "Authorization: Bearer ${token}"\n`);
}

const EXAMPLE_HOSTS = { ANYHOOK_PUBLIC_URL: "https://hooks.example.com", ANYHOOK_INGEST_URL: "https://in.example.com" };

/** `pnpm deploy:cloudflare`. Each step can be repeated, so a failed run is finished by running it again. */
export async function deploy(givenEnv: Environment, options: DeployOptions): Promise<void> {
  const { dryRun } = options;
  const hasHost = String(givenEnv.ANYHOOK_PUBLIC_URL ?? "").trim() !== "";
  if (!hasHost && !dryRun)
    throw new SettingError("ANYHOOK_PUBLIC_URL", "is required, such as https://hooks.example.com.");
  const env = hasHost ? givenEnv : { ...givenEnv, ...EXAMPLE_HOSTS };
  // An upgrade that fell back on the default would take the inbound URLs' host away.
  if (!String(env.ANYHOOK_INGEST_URL ?? "").trim()) {
    throw new SettingError("ANYHOOK_INGEST_URL", "is required on every run, such as https://in.example.com.");
  }
  const resolved = resolveConfig(env, options.keepIngestLogs);
  const { databaseUrl } = resolved.settings;
  if (!databaseUrl && !dryRun) throw new SettingError("DATABASE_URL", "is required: your Neon connection string.");

  const directory = mkdtempSync(join(tmpdir(), "anyhook-deploy-"));
  try {
    const configPath = join(directory, "wrangler.json");
    writeFileSync(configPath, JSON.stringify(resolved.config));
    const plan = { ...resolved, ...options, directory, configPath, configFlags: ["--config", configPath] };

    say("The plan:\n1. Migrate the database at DATABASE_URL.");
    say("2. Make an encryption key and an admin token, unless they exist.");
    say(`3. Create what is missing of the bucket ${plan.bucket} and the queues ${plan.queues.join(", ")}.`);
    say("4. Deploy these Workers, and give all but the first their secrets:");
    for (const worker of [SCRIPTS_WORKER, ...WORKERS] as const) await bundle(plan, worker);
    if (plan.placement) say(`Requests will be served near the database, in ${plan.placement.region}.`);

    if (dryRun) say("This was a dry run, so nothing was changed.");
    else await apply(plan, env, databaseUrl as string);
  } finally {
    rmSync(directory, { recursive: true, force: true });
  }
}
