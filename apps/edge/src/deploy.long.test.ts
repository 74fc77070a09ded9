import { expect, test } from "vitest";
import { deploy, HOSTS } from "./deploy.fixture.ts";

test("a dry run needs no account, bundles all four Workers, and keeps ingest within 150 KiB", async () => {
  const { code, output } = await deploy({}, "--dry-run");
  expect(code, output).toBe(0);
  const sizes = Object.fromEntries(
    [...output.matchAll(/anyhook-(\w+): ([\d.]+) KiB gzipped/g)].map(([, name, size]) => [name, Number(size)]),
  );
  expect(Object.keys(sizes)).toEqual(["scripts", "delivery", "ingest", "api"]);
  expect(sizes.ingest).toBeLessThanOrEqual(150);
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
