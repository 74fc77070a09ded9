import { z } from "@hono/zod-openapi";

const MAX_EMAIL_CHARS = 254;

export const email = z
  .string()
  .trim()
  .toLowerCase()
  .max(MAX_EMAIL_CHARS)
  .refine((text) => z.regexes.email.test(text), "must be an address such as ada@example.com");

/** As long as an email, which a form that asks for no name may send in its place. */
export const personName = z
  .string()
  .trim()
  .max(MAX_EMAIL_CHARS)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, "must be printable text, with no control characters");
