import { rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT, runProgram, temporaryDirectory } from "@anyhook/testkit";

export const HOSTS = { ANYHOOK_PUBLIC_URL: "https://hooks.relay.test", ANYHOOK_INGEST_URL: "https://in.relay.test" };

export async function deploy(env, ...args) {
  // Its own home, so that no login on this machine can be found.
  const home = temporaryDirectory();
  const run = runProgram([process.execPath, join(ROOT, "dist/edge.js"), "deploy", ...args], { HOME: home, ...env });
  const code = await run.exited;
  rmSync(home, { recursive: true });
  return { code, output: run.output() };
}
