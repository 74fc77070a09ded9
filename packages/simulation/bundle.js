import { nodeBundle } from "../../scripts/node-bundle.js";

await nodeBundle({ simulate: "packages/simulation/src/main.ts" });
