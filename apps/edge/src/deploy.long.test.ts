import { rmSync } from "node:fs";
import { join } from "node:path";
import { createPostgresDatabase, queryPostgres, ROOT, runProgram, temporaryDirectory } from "@anyhook/testkit";
import { expect, inject, onTestFinished, test } from "vitest";
import { startCloudflareApi } from "./cloudflare-api.fixture.ts";

const KEY = "ANYHOOK_ENCRYPTION_KEY";
const HOSTS = { ANYHOOK_PUBLIC_URL: "https://hooks.relay.test", ANYHOOK_INGEST_URL: "https://in.relay.test" };

async function deploy(env, ...args) {
  // Its own home, so that no login on this machine can be found.
  const home = temporaryDirectory();
  const run = runProgram([process.execPath, join(ROOT, "dist/edge.js"), "deploy", ...args], { HOME: home, ...env });
  const code = await run.exited;
  rmSync(home, { recursive: true });
  return { code, output: run.output() };
}

test("a dry run needs no account, bundles all four Workers, and keeps ingest within 150 KiB", async () => {
  const { code, output } = await deploy({}, "--dry-run");
  expect(code, output).toBe(0);
  const sizes = Object.fromEntries(
    [...output.matchAll(/anyhook-(\w+): ([\d.]+) KiB gzipped/g)].map(([, name, size]) => [name, Number(size)]),
  );
  expect(Object.keys(sizes)).toEqual(["scripts", "delivery", "ingest", "api"]);
  expect(sizes.ingest).toBeLessThanOrEqual(150);
});

test.skipIf(!inject("postgresUrl"))(
  "a first deploy makes everything but leaves a host that is in use, and the next keeps the key",

  async () => {
    const cloudflare = await startCloudflareApi();
    onTestFinished(cloudflare.close);
    const env = {
      CLOUDFLARE_API_BASE_URL: cloudflare.url,
      CLOUDFLARE_API_TOKEN: "token",
      CLOUDFLARE_ACCOUNT_ID: "account",
      DATABASE_URL: await createPostgresDatabase(inject("postgresUrl")),
      ...HOSTS,
      ANYHOOK_SWEEP_INTERVAL: "5m",
    };

    cloudflare.given.hostsInUse.push("hooks.relay.test");
    const first = await deploy(env);
    expect(first).toEqual({
      code: 1,
      output: expect.stringMatching(/hooks.relay.test was left as it is:\n.*100117.*\n.*--take-over-hosts/),
    });
    const [key, token] = [KEY, "ANYHOOK_ADMIN_TOKEN"].map((name) => new RegExp(`${name}=(\\S+)`).exec(first.output)[1]);
    const secrets = { DATABASE_URL: env.DATABASE_URL, [KEY]: key };
    const { account } = cloudflare;
    expect(Object.values(account.scripts).map((script) => script.secrets)).toEqual([
      {},
      secrets,
      secrets,
      { ...secrets, ANYHOOK_ADMIN_TOKEN: token },
    ]);
    expect(account).toMatchObject({
      buckets: ["anyhook-spool"],
      queues: ["anyhook-first", "anyhook-dead", "anyhook-later"],
      consumers: Array(2).fill({
        dead_letter_queue: "anyhook-dead",
        settings: { batch_size: 5, max_wait_time_ms: 0, max_retries: 20 },
      }),
      crons: ["*/5 * * * *"],
      scripts: {
        "anyhook-scripts": { bindings: [], limits: { cpu_ms: 2000 } },
        "anyhook-ingest": {
          variables: { ANYHOOK_INGEST_URL: env.ANYHOOK_INGEST_URL },
          observability: { enabled: false },
        },
      },
    });
    expect(account.domains).toEqual({ "in.relay.test": "anyhook-ingest" });
    expect(await queryPostgres(env.DATABASE_URL, "select from sealing_keys")).toHaveLength(1);

    cloudflare.given.isFreePlan = true;
    const upgrade = await deploy(env, "--take-over-hosts");
    expect(upgrade.code, upgrade.output).toBe(0);
    expect(account.domains).toEqual({ "in.relay.test": "anyhook-ingest", "hooks.relay.test": "anyhook-api" });
    expect(upgrade.output).toContain("curl -X POST https://hooks.relay.test/api/v1/quickstart");
    expect(upgrade.output).not.toMatch(/Save these|Creating the queue|Created the bucket/);
    expect(Object.values(account.scripts).map((script) => script.uploaded)).toEqual([
      {},
      ...Array(3).fill({ DATABASE_URL: env.DATABASE_URL }),
    ]);
  },
);

test.each([
  ["ANYHOOK_PUBLIC_URL", {}],
  ["ANYHOOK_INGEST_URL", { ANYHOOK_PUBLIC_URL: HOSTS.ANYHOOK_PUBLIC_URL }],
  ["ANYHOOK_SWEEP_INTERVAL", { ...HOSTS, ANYHOOK_SWEEP_INTERVAL: "5s" }],
  ["DATABASE_URL", HOSTS],
])("a missing or impossible %s stops the deploy with one line", async (variable, env) => {
  expect(await deploy(env)).toEqual({
    code: 1,
    output: expect.stringMatching(new RegExp(`^anyhook: ${variable} .*\n$`)),
  });
});
