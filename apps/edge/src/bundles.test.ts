// The build makes these with the same command as a deploy.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "@anyhook/testkit";
import { expect, test } from "vitest";

const folderOf = (worker) => join(ROOT, "dist/workers", worker);
const codeOf = (worker) => readFileSync(join(folderOf(worker), "index.js"));

test("the ingest Worker stays within 150 KiB, gzipped", () => {
  expect(gzipSync(codeOf("ingest")).length).toBeLessThanOrEqual(150 * 1024);
});

test("only the scripts Worker carries the script engine", () => {
  const carriesEngine = (worker) =>
    readdirSync(folderOf(worker)).some((file) => file.endsWith(".wasm")) || codeOf(worker).includes("QTS_NewRuntime");
  expect(["scripts", "delivery", "ingest", "api"].filter(carriesEngine)).toEqual(["scripts"]);
});
