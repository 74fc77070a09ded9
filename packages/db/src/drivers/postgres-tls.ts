/**
 * Rewrites the TLS settings that `pg` misreads. It takes `sslrootcert=system` for a file's name. It verifies the server
 * under `prefer`, `require` and `verify-ca`, but warns that it will stop, so those become `verify-full`.
 */
export function withVerifiedTls(url: string): string {
  const [, address, query] = /^([^?]*)\?(.*)$/s.exec(url) ?? [];
  if (!query) return url;
  const parameters = query.split("&");
  const kept = parameters.filter((parameter) => parameter !== "sslrootcert=system");
  const isAlias = /(^|&)sslmode=(prefer|require|verify-ca)(&|$)/.test(query) && !kept.includes("uselibpqcompat=true");
  // The last of two values is the one that counts.
  return isAlias || kept.length < parameters.length ? `${address}?${[...kept, "sslmode=verify-full"].join("&")}` : url;
}

const UNKNOWN_AUTHORITY = /SELF_SIGNED_CERT|^UNABLE_TO_(GET_ISSUER_CERT|VERIFY_LEAF_SIGNATURE)/;

/** What to add to the message of an error with this code. */
export function tlsAdvice(code: string): string {
  return UNKNOWN_AUTHORITY.test(code) ? "; to trust its authority, add sslrootcert=/path/to/ca.pem to the URL" : "";
}
