import { rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT, temporaryDirectory } from "@anyhook/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { openAccount } from "./cloudflare-account.ts";
import { startCloudflareApi } from "./cloudflare-api.fixture.ts";
import { resolveConfig } from "./deploy-config.ts";

// A module that another file loaded would not see the mock.
vi.hoisted(() => vi.resetModules());

// The real one finds the project from `dist`.
vi.mock("./project.ts", async (original) => ({ ...(await original()), projectPath: (path) => join(ROOT, path) }));

const HOSTS = { ANYHOOK_PUBLIC_URL: "https://hooks.relay.test", ANYHOOK_INGEST_URL: "https://in.relay.test" };

test("an account with no workers.dev subdomain is told where to make one", async () => {
  const cloudflare = await startCloudflareApi();
  const scratch = temporaryDirectory();
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(scratch, { recursive: true });
    return cloudflare.close();
  });
  vi.stubEnv("HOME", scratch);
  vi.stubEnv("CLOUDFLARE_API_BASE_URL", cloudflare.url);
  vi.stubEnv("CLOUDFLARE_API_TOKEN", "token");
  const env = { CLOUDFLARE_API_BASE_URL: cloudflare.url, CLOUDFLARE_ACCOUNT_ID: "account" };
  const account = await openAccount(env, [], scratch);
  expect(await account.requireSubdomain()).toBe("example");
  cloudflare.given.subdomain = null;
  await expect(account.requireSubdomain()).rejects.toThrow("https://dash.cloudflare.com/account/workers/onboarding");
});

test.each([
  ["ep-calm-sun-1-pooler.us-east-2.aws.neon.tech", "aws:us-east-2", "enam"],
  ["ep-calm-sun-1.c-3.us-west-2.aws.neon.tech", "aws:us-west-2", "wnam"],
  ["ep-calm-sun-1.ap-southeast-2.aws.neon.tech:5432", "aws:ap-southeast-2", "oc"],
  ["db.example.com", undefined, undefined],
])("with a database at %s, requests are served in %s", (host, region, bucketLocation) => {
  const { workers, placement } = resolveConfig({
    ...HOSTS,
    DATABASE_URL: `postgresql://u:p@${host}/db?sslmode=require`,
  });
  expect([workers.ingest, workers.api].map((worker) => worker.placement?.region)).toEqual([region, region]);
  expect(placement?.bucketLocation).toBe(bucketLocation);
});

test("ingest under a path of the public host gets a route and no host, and its log is stored only on request", () => {
  const { workers, hosts } = resolveConfig({ ...HOSTS, ANYHOOK_INGEST_URL: "https://hooks.relay.test/in" }, true);
  expect(hosts).toEqual({ api: "hooks.relay.test" });
  expect(workers.ingest).toMatchObject({
    routes: ["hooks.relay.test/in/*"],
    observability: { logs: { enabled: true, invocation_logs: false } },
  });
});

test("only a relay that sends mail is given the email binding, and an SMTP URL is refused", () => {
  const mail = { ...HOSTS, ANYHOOK_MAIL_FROM: "relay@relay.test" };
  expect(resolveConfig(HOSTS).workers.delivery.send_email).toBeUndefined();
  expect(resolveConfig(mail).workers.delivery.send_email).toEqual([{ name: "EMAIL" }]);
  expect(() => resolveConfig({ ...mail, ANYHOOK_SMTP_URL: "smtp://mail.relay.test" })).toThrow("email binding");
});
