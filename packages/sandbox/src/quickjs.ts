import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  type EmscriptenModuleLoader,
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSEmscriptenModule,
} from "quickjs-emscripten-core";

const utf8 = new TextEncoder();

/** The library copies a string in a character at a time, which takes a seventh of a small script's run. */
function withNativeEncoding(emscripten: QuickJSEmscriptenModule): QuickJSEmscriptenModule {
  emscripten.lengthBytesUTF8 = (text) => utf8.encode(text).length;
  emscripten.stringToUTF8 = (text, at, bytes = 0) => {
    const { written } = utf8.encodeInto(text, emscripten.HEAPU8.subarray(at, at + bytes - 1));
    emscripten.HEAPU8[at + written] = 0;
  };
  return emscripten;
}

/** A new instance of QuickJS in this memory. */
export function loadQuickJs(wasmModule: object, wasmMemory: object) {
  const configured = newVariant(variant, { wasmModule, wasmMemory });
  return newQuickJSWASMModuleFromVariant({
    ...configured,
    async importModuleLoader() {
      const load = (await configured.importModuleLoader()) as EmscriptenModuleLoader<QuickJSEmscriptenModule>;
      return async () => withNativeEncoding(await load());
    },
  });
}
