import { Buffer } from "node:buffer";
import { sameSecret } from "./digest.ts";
import { malformedHeader, missingHeader, noSecretMatches, type Scheme, verified } from "./scheme.ts";

/** The secret itself in a header. It proves the sender and signs nothing. */
export function token(header: string, prefix = "", encode = (secret: string) => secret): Scheme {
  return {
    description: `the secret itself, as \`${header}: ${prefix}<secret>\``,
    credentialHeader: header,
    isSigned: () => false,
    checkSecret: (secret) => (/^[ -~]+$/.test(secret) ? undefined : "must be printable ASCII, to fit in a header"),
    verify(message, { secrets }) {
      const value = message.header(header);
      if (!value) return missingHeader(header);
      // HTTP lets a client write the name of an authentication scheme in any case.
      if (value.slice(0, prefix.length).toLowerCase() !== prefix.toLowerCase()) return malformedHeader(header);
      const secret = secrets.find((candidate) => sameSecret(value.slice(prefix.length), encode(candidate)));
      return secret ? verified(secret, []) : noSecretMatches(`the ${header} header`);
    },
  };
}

export const basicAuth: Scheme = {
  ...token("authorization", "Basic ", (secret) => Buffer.from(secret).toString("base64")),
  description: "HTTP Basic authentication",
  challenge: 'Basic realm="AnyHook", charset="UTF-8"',
  checkSecret: (secret) => (secret.includes(":") && secret !== ":" ? undefined : "must be written username:password"),
};
