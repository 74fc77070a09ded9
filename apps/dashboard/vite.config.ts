import { defineConfig } from "vite";

export default defineConfig({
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
