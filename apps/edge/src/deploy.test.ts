import { expect, test } from "vitest";
import { deploy, HOSTS } from "./deploy.fixture.ts";

test("a dry run needs no account, and bundles all four Workers", async () => {
  const { code, output } = await deploy({}, "--dry-run");
  expect(code, output).toBe(0);
  expect(output.match(/(?<=anyhook-)\w+(?=: [\d.]+ KiB gzipped)/g)).toEqual(["scripts", "delivery", "ingest", "api"]);
});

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
