import { join } from "node:path";
import { build } from "esbuild";
import { nodeBundle } from "../../scripts/node-bundle.js";

/** Builds the relay with one module swapped, so that the product holds no switch for a bug or a fault. */
const swap = (filter, path) => ({
  name: "swap",
  setup: (build) => build.onResolve({ filter }, () => ({ path: join(import.meta.dirname, path) })),
});
const planted = swap(/^\.\/statements\/accept\.ts$/, "src/planted/accept.ts");
const inParts = swap(/\.\/bodies\/store\.ts$/, "src/planted/store-in-parts.ts");
const faulty = swap(/^\.\/built-code\.ts$/, "src/workers/built-code.ts");

await Promise.all([
  // As deep in the repository as the testkit, which finds the root from where it runs.
  nodeBundle({ "chaos/bin/main": "packages/chaos/src/main.ts" }),
  nodeBundle({ "ack-before-commit": "apps/cli/src/main.ts" }, [], [planted]),
  nodeBundle({ "commit-in-parts": "apps/cli/src/main.ts" }, [], [inParts]),
  nodeBundle({ "faulty-edge": "apps/edge/src/main.ts" }, ["wrangler", "miniflare"], [faulty]),
  build({
    absWorkingDir: import.meta.dirname,
    entryPoints: ["src/workers/faulty-bindings.ts"],
    outdir: "../../dist/chaos",
    format: "esm",
  }),
]);
