import type { Message } from "../message.ts";
import { sameSecret } from "./digest.ts";
import { checkKey, findSecret, type KeyFormat } from "./keys.ts";
import { noSecretMatches, rejected, type Scheme, verified } from "./scheme.ts";

/** The part of a request that a scheme in the body signs, where an event's id is made of exactly that. */
export const SIGNED_FIELDS = "signed fields";

interface InBodySpec<Key> {
  description: string;
  /** Where the proof is, for the owner to read in a rejection. */
  field: string;
  key: KeyFormat<Key>;
  /** One for each item of a batch, all of which must pass. `given` is undefined where the proof is missing. */
  claims(message: Message): { given: string | undefined; signed: string }[];
  matches(given: string, signed: string, key: Key): boolean;
}

/** A proof inside the body, which therefore covers some fields at most, and never the whole. */
export function inBody<Key>({ description, field, key, claims, matches }: InBodySpec<Key>): Scheme {
  return {
    description,
    inBody: true,
    isSigned: (message) => claims(message).some(({ given }) => given),
    checkSecret: (secret) => checkKey(key, secret),
    verify(message, { secrets }) {
      let secret: string | undefined;
      for (const { given, signed } of claims(message)) {
        if (!given) return missingField(field);
        secret = findSecret(secrets, key, (decoded) => matches(given, signed, decoded));
        if (!secret) return noSecretMatches(`the body's ${field}`);
      }
      return secret ? verified(secret, [SIGNED_FIELDS]) : missingField(field);
    },
  };
}

/** The secret itself, in each place that `read` finds. */
export function secretInBody(field: string, description: string, read: (message: Message) => (string | undefined)[]) {
  return inBody({
    description,
    field,
    key: { expected: "text", decode: (secret) => secret },
    claims: (message) => read(message).map((given) => ({ given, signed: "" })),
    matches: (given, _signed, secret) => sameSecret(given, secret),
  });
}

export function missingField(field: string) {
  return rejected(`The body has no ${field}. Check the app's source, and that the sender has a secret set.`);
}
