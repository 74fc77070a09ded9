// Runs turbo one build at a time, so that several relays can start from one checkout at once.
import { spawnSync } from "node:child_process";
import { openSync } from "node:fs";
import { waitForLockSync } from "fs-native-extensions";

waitForLockSync(openSync("node_modules/.build-lock", "a"));
const turbo = ["node_modules/turbo/bin/turbo", "run", "bundle", "--output-logs=errors-only", ...process.argv.slice(2)];
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1" };
process.exitCode = spawnSync(process.execPath, turbo, { env, stdio: "inherit" }).status ?? 1;
