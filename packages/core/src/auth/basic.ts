import { Buffer } from "node:buffer";
import { z } from "zod";
import type { BasicAuth } from "../sealing/records.ts";
import { type AuthType, OptionError, oneLine } from "./auth-type.ts";

export const basicHeader = (username: string, password: string) =>
  `Basic ${Buffer.from(`${username}:${password}`).toString("base64")}`;

/** A password may begin or end with a space, but a line break there came from the file that it was read from. */
const half = z
  .string()
  .overwrite((text) => text.replace(/[\r\n]+$/, ""))
  .pipe(oneLine);

export const basic = {
  schema: z.strictObject({ type: z.literal("basic"), username: half, password: half }),
  // Many services take a key as the name.
  secretFields: ["username", "password"],
  check(auth) {
    if (auth.username.includes(":")) throw new OptionError("username", "must not hold a colon");
    if (!auth.username && !auth.password) throw new OptionError("username", "must not be empty, as the password is");
    return auth;
  },
  authorize: ({ username, password }) => ({ headers: { authorization: basicHeader(username, password) } }),
} satisfies AuthType<BasicAuth>;
