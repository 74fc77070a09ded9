import type { Message } from "../message.ts";
import { type Encoding, hmacOf } from "./digest.ts";
import { rejected, type Scheme } from "./scheme.ts";

const MAX_TOKEN_CHARS = 512;
/** A UUID or base64, and never a JSON object or a form with a value. */
const TOKEN = /^[\w+/-]+={0,2}$/;

const isToken = (text: string) => text.length <= MAX_TOKEN_CHARS && TOKEN.test(text);

/**
 * Some handshakes ask for the HMAC of text that anyone may choose, under the key that signs events. So only a plain
 * token is signed, and the provider's scheme must be `neverAChallenge`, or sign text that no token can spell.
 */
export function signChallenge(challenge: string | null | undefined, [secret]: readonly string[], encoding: Encoding) {
  return secret && challenge && isToken(challenge) ? hmacOf("sha256", secret, [challenge], encoding) : undefined;
}

/** Refuses every body whose signature `signChallenge` would hand out. */
export function neverAChallenge(scheme: Scheme): Scheme {
  const isChallenge = ({ body }: Message) => body.length <= MAX_TOKEN_CHARS && isToken(body.toString("latin1"));
  return {
    ...scheme,
    verify: (message, config, context) =>
      isChallenge(message)
        ? rejected("The body is no event but a handshake's challenge, whose signature anyone can ask for.")
        : scheme.verify(message, config, context),
  };
}
