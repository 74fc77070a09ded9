import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { build } from "esbuild";
import { nodeBundle } from "../../scripts/node-bundle.js";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** The same bundle that a deploy uploads. */
const bundleWorker = (name) =>
  promisify(execFile)(
    process.execPath,
    ["node_modules/wrangler/bin/wrangler.js", "deploy", "--dry-run", "--env", name, "--outdir", `dist/workers/${name}`],
    { cwd: root, env: { ...process.env, WRANGLER_HIDE_BANNER: "true" } },
  );

await Promise.all([
  ...["ingest", "delivery", "api"].map(bundleWorker),
  nodeBundle({ edge: "apps/edge/src/main.ts" }, ["wrangler", "miniflare"]),
  build({
    absWorkingDir: root,
    entryPoints: {
      "scheduler/index": "apps/edge/src/local/scheduler.ts",
      "mail/index": "apps/edge/src/local/mail.ts",
      "drain/index": "apps/edge/src/local/drain.ts",
    },
    outdir: "dist/workers",
    format: "esm",
  }),
]);
