import { nodeBundle } from "./node-bundle.js";

await nodeBundle({ anyhook: "apps/cli/src/main.ts", "embedded-worker": "apps/server/src/embedded/worker.ts" });
