import { chmod } from "node:fs/promises";
import { build } from "esbuild";
import manifest from "../../package.json" with { type: "json" };

await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: { anyhook: "src/main.ts", "embedded-worker": "../server/src/embedded/worker.ts" },
  outdir: "../../dist",
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  // These load WebAssembly or native code from their own folders.
  external: [...Object.keys(manifest.dependencies), "pg-native"],
  // CommonJS dependencies ask for Node's own modules with require.
  banner: {
    js: '#!/usr/bin/env node\nimport { createRequire as createBundleRequire } from "node:module";\nconst require = createBundleRequire(import.meta.url);',
  },
});
await chmod(new URL("../../dist/anyhook.js", import.meta.url), 0o755);
