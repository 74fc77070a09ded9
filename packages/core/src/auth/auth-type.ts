import { z } from "zod";
import type { Deadline } from "../deadline.ts";
import type { OutboundRequest, Sender } from "../delivery/sender.ts";
import type { Relay } from "../relay.ts";
import type { Auth, DestinationConfig } from "../sealing/records.ts";

const MAX_CREDENTIAL_CHARS = 4096;

/** Text on one line, as it was given. */
export const oneLine = z
  .string()
  .max(MAX_CREDENTIAL_CHARS)
  .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), "must not hold line breaks or control characters");

/** A value that is pasted from a console, often with space around it. */
export const pasted = z.string().trim().min(1).pipe(oneLine);

/** The secret part of a header's value, which may begin with a scheme such as Bearer. */
export const withoutScheme = (value: string) => value.replace(/^\S+ +/, "");

/** A value that cannot be used. Its message ends a sentence that begins with the field's name, and never quotes the value. */
export class OptionError extends Error {
  readonly field: string;

  constructor(field: string, problem: string) {
    super(problem);
    this.field = field;
  }
}

/** One attempt, as far as getting its credentials depends on it. */
export interface AuthContext {
  relay: Relay;
  send: Sender;
  deadline: Deadline;
  destination: DestinationConfig;
}

export interface Authorization {
  /** Their names are in lower case. */
  headers: { authorization: string } & Record<string, string>;
  /** Present where a refused credential can be replaced: the next call then gets a new one. */
  discard?(): void;
}

/** What sets one type of `auth` apart. */
export interface AuthType<Own extends Auth> {
  /** It must take the mask in each secret field. */
  schema: z.ZodObject;
  /** These read back masked, and are taken out of whatever an attempt records. */
  secretFields: (keyof Own & string)[];
  /** The value to store, once its masks are replaced. It throws an `OptionError` where the schema could not tell. */
  check?(auth: Own): Own;
  /** Where it fetches tokens, and which field says so. The address guard judges that URL too. */
  tokenServer?(auth: Own): { field: string; url: string };
  /** Rejects where no credential can be had, with a message for the attempt. */
  authorize(auth: Own, request: OutboundRequest, context: AuthContext): Authorization | Promise<Authorization>;
}
