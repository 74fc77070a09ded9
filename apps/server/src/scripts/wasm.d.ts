/** The bundler puts the file's bytes here. */
declare module "@jitl/quickjs-wasmfile-release-sync/wasm" {
  const bytes: Uint8Array;
  export default bytes;
}
