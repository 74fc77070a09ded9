import { RelayError, type Settings } from "@anyhook/core";
import { Hono } from "hono";
import type { Host } from "./route.ts";

/** The dashboard shows text that strangers sent, so the browser may run and load only the dashboard's own files. */
const CONTENT_SECURITY_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/** The path of the public URL, such as `/hooks`, or empty. */
export const basePathOf = ({ publicUrl }: Settings) => new URL(publicUrl).pathname.replace(/\/$/, "");

/** The dashboard: one page for all of its routes, and its files. */
export function pages(settings: Settings, host: Host): Hono {
  async function read(path: string): Promise<Response> {
    const file = await host.asset(path);
    if (!file) throw new RelayError("not_found", "The dashboard has no such file.");
    return file;
  }

  return new Hono({ strict: false })
    .on(
      "get",
      ["/", "/dashboard/*", "/claim/*", "/invite/*", "/forgot-password", "/reset-password/*", "/confirm-alerts/*"],
      async (context) => {
        // The page is served at many depths, so its links to its files cannot stay relative.
        const page = (await (await read("/index.html")).text()).replaceAll('"./', () => `"${basePathOf(settings)}/`);
        // A claim link or an invitation is a secret, so it must not leave in a Referer.
        return context.html(page, 200, {
          "content-security-policy": CONTENT_SECURITY_POLICY,
          "referrer-policy": "same-origin",
        });
      },
    )
    .get("/assets/:file{[\\w-][\\w.-]*}", async (context) => {
      const file = await read(`/assets/${context.req.param("file")}`);
      // A file's name holds a hash of its content, so it never changes.
      const caching = { "cache-control": "public, max-age=31536000, immutable" };
      return new Response(file.body, {
        headers: { "content-type": file.headers.get("content-type") ?? "", ...caching },
      });
    });
}
