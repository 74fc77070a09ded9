// Gives each test file its own copy of the project's modules, and undoes the mocks of the file before it.
import { vi } from "vitest";

vi.resetModules();
vi.useRealTimers();
vi.restoreAllMocks();
vi.unstubAllGlobals();
vi.unstubAllEnvs();
