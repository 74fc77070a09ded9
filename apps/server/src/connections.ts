// What every outbound connection of a Node process has in common, whatever it carries.
import type { LookupFunction } from "node:net";
import { createSecureContext, rootCertificates, type SecureContext } from "node:tls";
import { addressRefusal, type TlsOptions } from "@anyhook/core";

export class RefusedAddressError extends Error {}

/**
 * Judges the very addresses that the socket will connect to, so a name cannot change its answer between
 * the check and the connection. Node skips this for an IP literal, which `urlRefusal` has judged instead.
 */
export function guardedLookup(privateAllowed: boolean, lookup: LookupFunction): LookupFunction {
  return (hostname, options, done) =>
    lookup(hostname, options, (error, found, family) => {
      if (error) return done(error, found, family);
      const addresses = typeof found === "string" ? [found] : found.map(({ address }) => address);
      const refusal = addresses.map((address) => addressRefusal(address, privateAllowed)).find(Boolean);
      done(refusal ? new RefusedAddressError(`The destination is refused: ${refusal}.`) : null, found, family);
    });
}

/** The public authorities stay, since the destination's token server may have its certificate from one. */
export const secureContextOf = ({ ca, cert, key }: TlsOptions): SecureContext =>
  createSecureContext({ ca: ca && [...rootCertificates, ca], cert, key });
