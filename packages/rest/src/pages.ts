import { RelayError } from "@anyhook/core";
import { Hono } from "hono";
import type { Host } from "./route.ts";

/** Payloads are strangers' text, so nothing runs or loads but the dashboard's own files. */
const CONTENT_SECURITY_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/** The dashboard: one page for all of its routes, and its files. */
export function pages(host: Host): Hono {
  async function serve(path: string, headers: Record<string, string>): Promise<Response> {
    const file = await host.asset(path);
    if (!file) throw new RelayError("not_found", "The dashboard has no such file.");
    return new Response(file.body, { headers: { "content-type": file.headers.get("content-type") ?? "", ...headers } });
  }

  // A claim link is a secret, so it must not leave in a Referer.
  const pageHeaders = { "content-security-policy": CONTENT_SECURITY_POLICY, "referrer-policy": "same-origin" };
  return new Hono({ strict: false })
    .on("get", ["/", "/dashboard/*", "/claim/*"], () => serve("/index.html", pageHeaders))
    .get("/assets/:file{[\\w-][\\w.-]*}", (context) =>
      // Their names hold a hash of their content.
      serve(`/assets/${context.req.param("file")}`, { "cache-control": "public, max-age=31536000, immutable" }),
    );
}
