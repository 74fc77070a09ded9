import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@anyhook/testkit";
import { expect, test } from "vitest";
import { deploy, HOSTS } from "./deploy.fixture.ts";

/** A deploy removes its bundles, so this reads the build's, which the same command makes. */
function carriesEngine(worker) {
  const folder = join(ROOT, "dist/workers", worker);
  const hasWasm = readdirSync(folder).some((file) => file.endsWith(".wasm"));
  return hasWasm || readFileSync(join(folder, "index.js"), "utf8").includes("QTS_NewRuntime");
}

test("a dry run needs no account, bundles all four Workers, and keeps ingest within 150 KiB and free of the script engine", async () => {
  const { code, output } = await deploy({}, "--dry-run");
  expect(code, output).toBe(0);
  const sizes = Object.fromEntries(
    [...output.matchAll(/anyhook-(\w+): ([\d.]+) KiB gzipped/g)].map(([, name, size]) => [name, Number(size)]),
  );
  expect(Object.keys(sizes)).toEqual(["scripts", "delivery", "ingest", "api"]);
  expect(sizes.ingest).toBeLessThanOrEqual(150);
  expect(Object.keys(sizes).filter(carriesEngine)).toEqual(["scripts"]);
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
