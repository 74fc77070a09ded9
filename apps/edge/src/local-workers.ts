import { join } from "node:path";
import type { Environment, Settings } from "@anyhook/core";
import { dataDirectoryPath } from "@anyhook/server/embedded/data-directory";
import { smtpMailer } from "@anyhook/server/smtp";
import { Log, LogLevel, type Request, Response, type WorkerOptions } from "miniflare";
import { builtCodeOf } from "./built-code.ts";
import type { LocalScripts } from "./local-scripts.ts";
import { configured, startMiniflare } from "./miniflare.ts";
import { EMAIL_BINDING, secretsOf, variablesOf, WORKERS, type WorkerName } from "./project.ts";

interface Bridge {
  address: string;
  databaseUrl: string;
}

/** The first is the entry. Each imports the next as `./inner/worker.js`. */
function modulesOf(...names: string[]) {
  const modules = names
    .flatMap(builtCodeOf)
    .map((contents, depth) => ({ type: "ESModule" as const, path: `/${"inner/".repeat(depth)}worker.js`, contents }));
  return { modulesRoot: "/", modules };
}

/** workerd judges the address that it connects to, which on Cloudflare the platform does. */
function outboundNetwork({ privateDestinations }: Settings) {
  const allow = privateDestinations === false ? ["public"] : ["public", "private"];
  return { network: { allow, deny: ["169.254.0.0/16", "fe80::/10"], tlsOptions: { trustBrowserCas: true } } };
}

function workerOptions(
  worker: WorkerName,
  env: Environment,
  settings: Settings,
  bridge: Bridge,
  scripts: LocalScripts,
): WorkerOptions {
  const mail = worker === "delivery" ? settings.mail : undefined;
  return {
    ...configured(worker),
    // Miniflare's own binding sends nothing, and prints where it saved each message.
    email: { send_email: mail && !mail.smtpUrl ? [{ name: EMAIL_BINDING }] : [] },
    ...(worker === "delivery" ? modulesOf(worker) : modulesOf("drain", worker)),
    name: worker,
    routes: [],
    queueConsumers: {},
    bindings: {
      ...variablesOf(env),
      ...secretsOf({ ...env, DATABASE_URL: bridge.databaseUrl }, worker),
      ANYHOOK_SPOOL_AFTER: `${settings.spoolAfterMs}ms`,
      HOST: settings.host,
      PORT: `${settings.port}`,
      ANYHOOK_SIGNUP: settings.signupOpen ? "open" : "closed",
    },
    serviceBindings: {
      NEON_BRIDGE: { external: { address: bridge.address, http: {} } },
      ...(worker !== "ingest" && { SCRIPTS: scripts.fetch }),
      ...(mail?.smtpUrl && { [EMAIL_BINDING]: "mail" }),
    },
    outboundService: outboundNetwork(settings),
    // Past Miniflare's own front, which rewrites URLs and headers.
    unsafeDirectSockets: [{ host: "127.0.0.1" }],
  };
}

function schedulerOptions(): WorkerOptions {
  const { queueConsumers = {}, compatibilityDate } = configured("delivery");
  return {
    ...modulesOf("scheduler"),
    name: "scheduler",
    compatibilityDate,
    compatibilityFlags: ["service_binding_extra_handlers", "queue_consumer_no_wait_for_wait_until"],
    queueConsumers,
    queueProducers: Object.keys(queueConsumers),
    serviceBindings: { DELIVERY: "delivery" },
  };
}

function mailOptions(smtpUrl: string): WorkerOptions {
  const send = smtpMailer(smtpUrl);
  return {
    ...modulesOf("mail"),
    name: "mail",
    compatibilityDate: configured("delivery").compatibilityDate,
    serviceBindings: {
      SMTP: async (request: Request) =>
        send((await request.json()) as Parameters<typeof send>[0]).then(
          () => new Response(),
          () => new Response(null, { status: 502 }),
        ),
    },
  };
}

/** The ingest, delivery and API Workers, as built for deployment, in one workerd. */
export async function startLocalWorkers(env: Environment, settings: Settings, bridge: Bridge, scripts: LocalScripts) {
  const miniflare = await startMiniflare({
    // Its email binding tells of each message there.
    log: settings.mail && !settings.mail.smtpUrl ? new Log(LogLevel.INFO) : undefined,
    r2Persist: join(dataDirectoryPath(env), "r2"),
    workers: [
      schedulerOptions(),
      ...WORKERS.map((worker) => workerOptions(worker, env, settings, bridge, scripts)),
      ...(settings.mail?.smtpUrl ? [mailOptions(settings.mail.smtpUrl)] : []),
    ],
  });

  return {
    ingestUrl: await miniflare.unsafeGetDirectURL("ingest"),
    apiUrl: await miniflare.unsafeGetDirectURL("api"),
    async fireCron(): Promise<void> {
      await (await miniflare.dispatchFetch("http://scheduler/")).text();
    },
    close: () => miniflare.dispose(),
  };
}
