import { defineConfig } from "vitest/config";

// Lets this package's tests run alone: without it, vitest takes the root's projects, whose paths do not match from here.
export default defineConfig({ test: { include: ["src/**/*.test.ts"], testTimeout: 30_000 } });
