import { createPostgresDatabase, queryPostgres } from "@anyhook/testkit";
import { expect, inject, onTestFinished, test } from "vitest";
import { startCloudflareApi } from "./cloudflare-api.fixture.ts";
import { deploy, HOSTS } from "./deploy.fixture.ts";

const KEY = "ANYHOOK_ENCRYPTION_KEY";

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
