import { recordBundledFiles } from "../../packages/notices/src/bundled-files.js";
import { nodeBundle } from "../../scripts/node-bundle.js";

/** Leaves a large part in a file that only its own commands load. The name is fixed, so no build leaves a stale one behind. */
const apart = (filter, path) => ({
  name: `${path} apart`,
  setup: (build) =>
    build.onResolve({ filter }, ({ kind }) => (kind === "entry-point" ? null : { path, external: true })),
});

const { metafile } = await nodeBundle(
  {
    anyhook: "apps/cli/src/main.ts",
    server: "apps/server/src/commands.ts",
    hookdeck: "apps/cli/src/hookdeck/import.ts",
    "embedded-worker": "apps/server/src/embedded/worker.ts",
    "embedded-create-worker": "apps/server/src/embedded/create-worker.ts",
    "script-worker": "apps/server/src/scripts/worker.ts",
  },
  [],
  [apart(/^@anyhook\/server\/commands$/, "./server.js"), apart(/\/hookdeck\/import\.ts$/, "./hookdeck.js")],
);
recordBundledFiles(
  "programs",
  Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs)),
);
