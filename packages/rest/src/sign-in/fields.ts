import { z } from "@hono/zod-openapi";
import { MAX_EMAIL_CHARS } from "./limits.ts";

export const email = z
  .string()
  .trim()
  .toLowerCase()
  .max(MAX_EMAIL_CHARS)
  .refine((text) => z.regexes.email.test(text), "must be an address such as ada@example.com");
