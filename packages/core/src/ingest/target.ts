import { RelayError } from "../errors.ts";
import { TENANT_SLUG_PATTERN } from "../tokens.ts";

/** A segment that still changes after this many rounds is refused. */
const MAX_PATH_DECODINGS = 8;

export interface Target {
  tenantSlug: string;
  appSlug: string;
  path: string;
  query: string | null;
}

const STARTS_WITH_TENANT = new RegExp(`^/${TENANT_SLUG_PATTERN}/`);
const TARGET = new RegExp(`^/(${TENANT_SLUG_PATTERN})/([a-z0-9-]+)(/[^?]*)?(?:\\?(.*))?$`, "s");

/**
 * Gives the part of a request target from `/{account}` on, or null if the request is not for ingest.
 * A proxy may have taken the ingest URL's path off or rewritten `Host`, so neither is relied on.
 */
export function ingestTargetMatcher(ingestUrl: string): (target: string) => string | null {
  const prefixes = [new URL(ingestUrl).pathname.replace(/\/$/, ""), "/in"].filter((prefix) => prefix !== "");
  return (target) => {
    const prefix = prefixes.find((candidate) => target.startsWith(`${candidate}/`));
    if (prefix) return target.slice(prefix.length);
    return STARTS_WITH_TENANT.test(target) ? target : null;
  };
}

/** Servers differ in how often they decode a path, so a segment must be harmless however often that is. */
function couldEscape(segment: string): boolean {
  let text = segment;
  for (let round = 0; round < MAX_PATH_DECODINGS; round++) {
    const decoded = text.replace(/%([0-9a-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
    if (decoded === text) return /[/\\]|^\.\.(;|$)/.test(text);
    text = decoded;
  }
  return true;
}

export function unknownEndpoint(): RelayError {
  return new RelayError("not_found", "No app has this URL. It may be mistyped, deleted or expired.");
}

/** Reads `/{account}/{app}[/more/path][?query]`, decoding nothing. */
export function parseTarget(target: string): Target {
  const [, tenantSlug, appSlug, path = "", query = null] = TARGET.exec(target) ?? [];
  if (!tenantSlug || !appSlug) throw unknownEndpoint();
  if (path !== "" && path.split("/").some(couldEscape)) {
    throw new RelayError("invalid_request", 'A path segment, once decoded, holds a slash or a backslash or is "..".');
  }
  return { tenantSlug, appSlug, path, query };
}
