import { RelayError, type Settings } from "@anyhook/core";
import type { RestContext } from "../route.ts";

/** The public URL's origin, and that of a page served under the name this request was sent to. */
export function trustedOrigins({ publicUrl }: Settings, context: RestContext): string[] {
  const { origin, protocol } = new URL(publicUrl);
  const addressed = URL.parse(`${protocol}//${context.req.header("host") ?? ""}`);
  return addressed ? [origin, addressed.origin] : [origin];
}

/** Where a provider sends the browser back to. Cookies set for localhost do not reach 127.0.0.1. */
export function browserUrl(settings: Settings, context: RestContext): string {
  return settings.localMode ? `http://${context.req.header("host")}` : settings.publicUrl;
}

function isForeign(settings: Settings, context: RestContext): boolean {
  const page = context.req.header("origin") ?? context.req.header("referer");
  if (page !== undefined) return !trustedOrigins(settings, context).includes(URL.parse(page)?.origin ?? "");
  // A caller that sends none of the three headers is not a browser, and chose its cookie itself.
  return /^(cross|same)-site$/.test(context.req.header("sec-fetch-site") ?? "");
}

/** A browser attaches the cookie whichever page makes the request, so the page has to be the relay's own. */
export function refuseForeignOrigin(settings: Settings, context: RestContext): void {
  if (!isForeign(settings, context)) return;
  throw new RelayError(
    "foreign_origin",
    "This request came from a page that is not this relay's, so nothing was changed.",
    `Open the dashboard at ${settings.publicUrl}/dashboard, or use an API key. If that address is wrong, set ANYHOOK_PUBLIC_URL.`,
  );
}
