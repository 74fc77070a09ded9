import { execFile } from "node:child_process";
import { rmSync } from "node:fs";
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

/** Loads these with `require`. To import them, Node would first parse their many megabytes twice more. */
const requireTools = {
  name: "require tools",
  setup(bundler) {
    bundler.onResolve({ filter: /^(wrangler|miniflare)$/ }, ({ path, kind }) =>
      kind === "require-call" ? { path, external: true } : { path, namespace: "required" },
    );
    bundler.onLoad({ filter: /./, namespace: "required" }, ({ path }) => ({
      contents: `module.exports = require("${path}");`,
    }));
  },
};

// The engine's file is named by its hash, so that of an earlier version would stay beside it.
rmSync(`${root}/dist/workers/scripts`, { recursive: true, force: true });
await Promise.all([
  ...["ingest", "delivery", "api", "scripts"].map(bundleWorker),
  nodeBundle({ edge: "apps/edge/src/main.ts" }, [], [requireTools]),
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
