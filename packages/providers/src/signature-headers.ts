import { providerNamed, schemeOf } from "./registry.ts";
import type { SourceConfig } from "./types.ts";

/** Many senders add an older signature that the relay does not check, and an unknown sender has no scheme to ask. */
const NAMED_AS_PROOF = /signature|hmac|^(content-md5|(content-|repr-)?digest)$/;

/** A request's headers without those that vouch for its bytes, for a body that is no longer the one that was signed. */
export function withoutSignature(
  headers: Iterable<[string, string]>,
  { source, options }: Pick<SourceConfig, "source" | "options">,
): [string, string][] {
  const provider = providerNamed(source);
  const scheme = provider && schemeOf(provider, options);
  // A static credential says nothing about the body, so a handler can still check it.
  const isProof = (name: string) =>
    name !== scheme?.credentialHeader && (NAMED_AS_PROOF.test(name) || scheme?.headers?.includes(name));
  return [...headers].filter(([name]) => !isProof(name));
}
