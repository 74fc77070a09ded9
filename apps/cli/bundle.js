import { recordBundledFiles } from "../../packages/notices/src/bundled-files.js";
import { nodeBundle } from "../../scripts/node-bundle.js";

/** Leaves the server in a file that only `serve` and `move-to-postgres` load. Its name is fixed, so no build leaves a stale one behind. */
const serverApart = {
  name: "server apart",
  setup: (build) =>
    build.onResolve({ filter: /^@anyhook\/server\/commands$/ }, () => ({ path: "./server.js", external: true })),
};

const { metafile } = await nodeBundle(
  {
    anyhook: "apps/cli/src/main.ts",
    server: "apps/server/src/commands.ts",
    "embedded-worker": "apps/server/src/embedded/worker.ts",
    "script-worker": "apps/server/src/scripts/worker.ts",
  },
  [],
  [serverApart],
);
recordBundledFiles(
  "programs",
  Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs)),
);
