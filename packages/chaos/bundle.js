import { join } from "node:path";
import { nodeBundle } from "../../scripts/node-bundle.js";

/** Builds the relay with one module swapped, so that the product holds no switch for a bug. */
const planted = {
  name: "planted",
  setup: (build) =>
    build.onResolve({ filter: /^\.\/statements\/accept\.ts$/ }, () => ({
      path: join(import.meta.dirname, "src/planted/accept.ts"),
    })),
};

await Promise.all([
  // As deep in the repository as the testkit, which finds the root from where it runs.
  nodeBundle({ "chaos/bin/main": "packages/chaos/src/main.ts" }),
  nodeBundle({ "ack-before-commit": "apps/cli/src/main.ts" }, [], [planted]),
]);
