// The commands that need the server's code, which is bundled apart so that the others start quickly.
export { moveToPostgres } from "./move-to-postgres.ts";
export { serveInProcesses } from "./processes/serve-in-processes.ts";
export { exitWith } from "./run.ts";
export { serve } from "./serve.ts";
