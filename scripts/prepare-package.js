// Builds what the package holds, even in a fresh clone that only npm has seen. npm runs `prepack` for a
// tarball but only `prepare` for a git URL, so this is both.
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { bundledFiles } from "../packages/notices/src/bundled-files.js";
import { thirdPartyNotices } from "../packages/notices/src/notices.js";

const { npm_lifecycle_event: event, npm_execpath: packageManager = "" } = process.env;
// pnpm runs `prepare` after each install in a clone, the one below included.
if (event === "prepare" && basename(packageManager).startsWith("pnpm")) process.exit();

// npm passes its own flags down to scripts, and its standard output is for the tarball's name.
const env = { ...process.env, npm_config_dry_run: "false", npm_config_global: "false" };
const run = (command) => execSync(command, { env, stdio: ["ignore", process.stderr, process.stderr] });

// For a git URL, npm has just filled node_modules in its own way.
run("npx -y pnpm install --frozen-lockfile --config.confirmModulesPurge=false");
run("npx -y pnpm run build --filter=!@anyhook/edge");
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", thirdPartyNotices(bundledFiles()));
