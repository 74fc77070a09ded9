import type { ScriptJob } from "@anyhook/sandbox/job";
import { Sandbox } from "@anyhook/sandbox/sandbox";
// By its path, because wrangler knows WebAssembly by the ending of the name.
import wasmModule from "../node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm";

const sandbox = new Sandbox(wasmModule);

export default {
  fetch: async (request: Request) => Response.json(await sandbox.run((await request.json()) as ScriptJob)),
};
