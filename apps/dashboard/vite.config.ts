import { createRequire } from "node:module";
import { isAbsolute, resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { recordBundledFiles } from "../../packages/notices/src/bundled-files.js";

const recordForNotices: Plugin = {
  name: "record bundled files",
  writeBundle(_options, bundle) {
    const files = Object.values(bundle).flatMap((output) =>
      output.type === "chunk"
        ? output.moduleIds.filter(isAbsolute)
        : output.originalFileNames.map((name) => resolve(name)),
    );
    // Vite and its bundler add helpers of their own, which come from no file.
    const vite = createRequire(import.meta.url).resolve("vite/package.json");
    recordBundledFiles("dashboard", [...files, vite, createRequire(vite).resolve("rolldown/package.json")]);
  },
};

export default defineConfig({
  plugins: [recordForNotices],
  // The relay may be served under any path.
  base: "./",
  build: {
    outDir: "../../dist/dashboard",
    emptyOutDir: true,
    // The content security policy refuses data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // Libraries mark modules "use client", which means nothing without server components.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
