import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import manifest from "../package.json" with { type: "json" };

/** Bundles programs for Node into `dist`. Paths start at the repository's root. */
export function nodeBundle(entryPoints, alsoExternal = [], plugins = []) {
  return build({
    absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
    entryPoints,
    outdir: "dist",
    plugins,
    bundle: true,
    metafile: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    loader: { ".wasm": "binary" },
    // These load WebAssembly or native code from their own folders.
    external: [...Object.keys(manifest.dependencies), "pg-native", ...alsoExternal],
    // CommonJS dependencies ask for Node's own modules with require.
    banner: {
      js: '#!/usr/bin/env node\nimport { createRequire as createBundleRequire } from "node:module";\nconst require = createBundleRequire(import.meta.url);',
    },
  });
}
