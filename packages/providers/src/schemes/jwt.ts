import { Buffer } from "node:buffer";
import { errors, importSPKI, type JWTPayload, jwtVerify } from "jose";
import type { Message } from "../message.ts";
import { toleranceOption } from "../options.ts";
import { type Encoding, hashOf } from "./digest.ts";
import { pemKey } from "./public-key.ts";
import type { Verdict } from "./scheme.ts";
import { malformedHeader, missingHeader, noSecretMatches, rejected, type Scheme, verified } from "./scheme.ts";

/** The sender sets a token's life itself. This is only room for clocks and queues. */
const LEEWAY_SECONDS = 300;
const SHARED = ["HS256", "HS384", "HS512"];
const PUBLIC = ["RS256", "RS384", "RS512", "ES256", "ES384", "ES512", "EdDSA", "Ed25519"];

interface JwtSpec {
  header: string;
  issuer?: string;
  /** The claim that holds the body's SHA-256. An empty body needs none. */
  body: { claim: string; encoding: Encoding };
  /** The claim that holds the URL, or its SHA-256 in hex. */
  url?: { claim: string; hashed?: true };
  /** Whether the provider's tokens have `nbf` and `exp`. */
  expires?: true;
}

/** A JWT in a header, whose claims bind the request. */
export function jwt({ header, issuer, body, url, expires }: JwtSpec): Scheme {
  function checkClaims(claims: JWTPayload, message: Message): Verdict | undefined {
    const unpadded = (text: unknown) => (typeof text === "string" ? text.replace(/={1,2}$/, "") : undefined);
    // With neither claim, the token could be any other that the secret signs, such as a user's access token.
    const needsNoHash = url && message.body.length === 0 && claims[body.claim] === undefined;
    if (!needsNoHash && unpadded(claims[body.claim]) !== unpadded(hashOf("sha256", [message.body], body.encoding))) {
      return rejected(
        `The token is genuine, but its ${body.claim} is not that of this body. Check for a proxy that changes it.`,
      );
    }
    if (!url || claims[url.claim] === (url.hashed ? hashOf("sha256", [message.url]) : message.url)) return undefined;
    const reason = `The token is genuine, but its ${url.claim} is for another URL than ${message.url}`;
    return { kind: "rejected", reason, signsUrl: true };
  }

  return {
    description:
      `a JWT in \`${header}\`, with the body's SHA-256 in its claim \`${body.claim}\`` +
      (url ? ` and the URL in \`${url.claim}\`` : ""),
    ...(expires && { window: { seconds: LEEWAY_SECONDS } }),
    headers: [header],
    isSigned: (message) => message.has(header),
    async verify(message, { secrets, options }, { nowMs }) {
      const token = message.header(header);
      if (!token) return missingHeader(header);
      const clockTolerance = toleranceOption.parse(options.tolerance_s) ?? LEEWAY_SECONDS;
      for (const secret of secrets) {
        // A public key is no secret, so it must never serve as an HMAC key.
        const pem = pemKey(secret)?.export({ type: "spki", format: "pem" }).toString();
        if (!pem && secret.includes("-----BEGIN")) continue;
        try {
          const { payload } = await jwtVerify(token, ({ alg }) => (pem ? importSPKI(pem, alg) : Buffer.from(secret)), {
            algorithms: pem ? PUBLIC : SHARED,
            currentDate: new Date(nowMs),
            clockTolerance,
            ...(issuer && { issuer }),
          });
          return checkClaims(payload, message) ?? verified(secret, ["body"]);
        } catch (error) {
          if (error instanceof errors.JWSInvalid || error instanceof errors.JWTInvalid) return malformedHeader(header);
          if (error instanceof errors.JWTExpired || error instanceof errors.JWTClaimValidationFailed) {
            return refusedClaim(error.claim, clockTolerance);
          }
        }
      }
      return noSecretMatches(`the ${header} header`);
    },
  };
}

function refusedClaim(claim: string, allowedSeconds: number): Verdict {
  if (claim !== "exp" && claim !== "nbf") return rejected(`The signature matches, but the token's ${claim} is wrong.`);
  return rejected(
    `The signature matches, but the token is ${claim === "exp" ? "stale" : "for the future"} by over ${allowedSeconds} s. ` +
      "Check the relay's clock, or raise provider_options.tolerance_s.",
  );
}
