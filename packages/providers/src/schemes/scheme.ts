import type { Message } from "../message.ts";
import type { InspectionContext, SourceConfig } from "../types.ts";

/** How old a signed time may be. */
export interface TimeWindow {
  /**
   * Unless the sender is known to sign each retry afresh, this must cover its whole retry schedule, and its `eventId`
   * must be one that the signature covers, which is then what stops a replay. Null enforces no window.
   */
  seconds: number | null;
  /** Follows a provider's own verifier in accepting any time in the future. */
  pastOnly?: true;
  /** Unix seconds unless given. In `iso8601` a time with no zone is in UTC. */
  format?: "seconds" | "milliseconds" | "seconds or milliseconds" | "rfc3339" | "iso8601" | "http-date";
}

/** A window for a sender that retries for 24 hours, with room for the last try to be late. */
export const DAY_OF_RETRIES_SECONDS = 25 * 60 * 60;

/** A way of proving who sent a request, shared by the providers that use it. */
export interface Scheme {
  description: string;
  /** Shared by schemes that read the same headers in the same way. */
  family?: string;
  /** Present when a time is signed, even if no window is enforced by default. */
  window?: TimeWindow;
  /** The headers that hold its signature, and those that are signed with the body. */
  headers?: readonly string[];
  /** The header that holds the secret itself, for a scheme that signs nothing. */
  credentialHeader?: string;
  /** The `WWW-Authenticate` of a 401, since some senders give their credentials only when asked. */
  challenge?: string;
  /** Whether the proof is inside the body, which must then be read before it is trusted. */
  inBody?: true;
  /** Whether the request carries a signature of this kind, right or wrong. */
  isSigned(message: Message): boolean;
  /** Why this cannot be a secret, without repeating it. */
  checkSecret?(secret: string): string | undefined;
  verify(message: Message, config: SourceConfig, context: InspectionContext): Verdict | Promise<Verdict>;
  resign?(message: Message, secrets: readonly string[], nowMs: number): Record<string, string>;
}

export type Verdict =
  /** `covers` names the signed parts: `body`, and headers by name. */
  { kind: "verified"; secret: string; covers: readonly string[] } | Rejection | { kind: "unavailable"; reason: string };

export type Rejection = { kind: "rejected"; reason: string; noSecretMatches?: true; signsUrl?: true };

export function verified(secret: string, covers: readonly string[]): Verdict {
  return { kind: "verified", secret, covers };
}

export function rejected(reason: string): Verdict {
  return { kind: "rejected", reason };
}

export function missingHeader(name: string): Verdict {
  return rejected(`The ${name} header is missing. Check the app's source, and that the sender has a secret set.`);
}

export function malformedHeader(name: string): Verdict {
  return rejected(`The ${name} header is malformed. Check the app's source.`);
}

export function noSecretMatches(what: string, signedUrl?: string): Verdict {
  const advice = signedUrl ? `, and that the sender has exactly this URL, which is signed: ${signedUrl}` : ".";
  const reason = `No secret matches ${what}. Check provider_secrets${advice}`;
  return { kind: "rejected", reason, noSecretMatches: true, ...(signedUrl && { signsUrl: true }) };
}
