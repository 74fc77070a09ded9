// Undoes the mocks of the file that ran before in this process.
import { inject, vi } from "vitest";

declare module "vitest" {
  interface ProvidedContext {
    /** Whether each file gets its own copy of the project's modules. See vitest.config.ts. */
    freshModules: boolean;
  }
}

if (inject("freshModules")) vi.resetModules();
vi.useRealTimers();
vi.restoreAllMocks();
vi.unstubAllGlobals();
vi.unstubAllEnvs();
