// Takes the place of inspect.ts in one run of this package's tests, so that workerd does the inspecting.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { Miniflare, Response } from "miniflare";
import { afterAll } from "vitest";
import { unstable_readConfig } from "wrangler";

const WORKER = `
  import { Buffer } from "node:buffer";
  import { inspect } from "./inspect.ts";
  export default {
    async fetch(call, env) {
      const { request, config, context, id } = await call.json();
      const inbound = { ...request, headers: new Map(request.headers), body: Buffer.from(request.body, "base64") };
      const fetch = (url, init) => env.TEST.fetch(url, { ...init, headers: { id } });
      return Response.json(await inspect(inbound, config, { ...context, fetch }));
    },
  };`;

const { outputFiles } = await build({
  stdin: { contents: WORKER, resolveDir: import.meta.dirname },
  ...{ bundle: true, write: false, format: "esm", external: ["node:*"] },
});
const deployed = unstable_readConfig({
  config: fileURLToPath(new URL("../../../wrangler.toml", import.meta.url)),
  env: "ingest",
});
const fetches = [];
const miniflare = new Miniflare({
  modules: true,
  script: outputFiles[0].text,
  compatibilityDate: deployed.compatibility_date,
  compatibilityFlags: deployed.compatibility_flags,
  cf: false,
  unsafeDirectSockets: [{ host: "127.0.0.1" }],
  serviceBindings: {
    async TEST({ url, headers }) {
      const answer = await fetches[headers.get("id")](url, { redirect: "manual" });
      return new Response(await answer.arrayBuffer(), { status: answer.status });
    },
  },
});
const url = await miniflare.unsafeGetDirectURL();
afterAll(() => miniflare.dispose());

export async function inspect(inbound, config, context) {
  const request = { ...inbound, headers: [...inbound.headers], body: Buffer.from(inbound.body).toString("base64") };
  const id = fetches.push(context.fetch) - 1;
  return (await fetch(url, { method: "POST", body: JSON.stringify({ request, config, context, id }) })).json();
}
