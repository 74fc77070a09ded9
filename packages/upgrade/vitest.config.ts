import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    root: import.meta.dirname,
    globalSetup: ["src/previous-release.ts", "../testkit/src/global-setup.ts"],
    // Limits that end a hang. No test measures time.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    // Every case on every host waits at the same time, and so do both files.
    maxConcurrency: 100,
    maxWorkers: 2,
  },
});
