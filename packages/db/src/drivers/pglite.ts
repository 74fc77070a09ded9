import { Buffer } from "node:buffer";
import { type PGlite, types } from "@electric-sql/pglite";
import { DatabaseError, type LocalDriver } from "../database.ts";
import { byteaText } from "../statements/call.ts";

// PGlite's own conversion builds a string for every byte.
const nativeHex = {
  serializers: { [types.BYTEA]: byteaText },
  parsers: { [types.BYTEA]: (text: string) => Buffer.from(text.slice(2), "hex") },
};

const unchanged = (conversions: object) =>
  Object.fromEntries(Object.keys(conversions).map((type) => [type, (text: string) => text]));

export function pgliteDriver(pglite: PGlite): LocalDriver {
  const asText = { serializers: unchanged(pglite.serializers), parsers: unchanged(pglite.parsers) };
  return {
    close: () => pglite.close(),
    async query(text, params, values) {
      const conversions = values === "text" ? asText : nativeHex;
      try {
        const { fields, rows } = await pglite.query<unknown[]>(text, params, { rowMode: "array", ...conversions });
        return { columns: fields, rows };
      } catch (error) {
        throw DatabaseError.from(error);
      }
    },
  };
}
