import { Buffer } from "node:buffer";
import { type Keyring, type Pass, RelayError, sameToken, stepResealFrom } from "@anyhook/core";
import { z } from "@hono/zod-openapi";
import { route } from "../route.ts";

// A cursor vouches for the rows behind it, so it is signed, and only by the key that they were moved to.
// The 2 keeps it from the release before, which goes through fewer columns and would end the pass early.
const signed = (keyring: Keyring, text: string) =>
  `${text}.${Buffer.from(keyring.fingerprint(`reseal 2 ${text}`)).toString("base64url")}`;

const cursorOf = (keyring: Keyring, pass: Pass) =>
  signed(keyring, Buffer.from(JSON.stringify(pass)).toString("base64url"));

function passOf(keyring: Keyring, cursor: string): Pass {
  const [text = ""] = cursor.split(".");
  if (sameToken(cursor, signed(keyring, text))) return JSON.parse(Buffer.from(text, "base64url").toString());
  throw new RelayError(
    "conflict",
    "The cursor is damaged, or came from a process with another first key.",
    "Give every process the same ANYHOOK_ENCRYPTION_KEY, and start the reseal again.",
  );
}

const stepView = z.object({
  state: z.enum(["running", "waiting", "blocked", "done"]).meta({
    description:
      "Call again while running, or after wait_ms. Blocked: only unopenable envelopes are left. Done: no other key is needed.",
  }),
  key_id: z.string().meta({ description: "Of the first key, to which everything is moved." }),
  cursor: z.string().nullable().meta({ description: "For the next call. Null starts a new pass." }),
  resealed: z.int().meta({ description: "In this step." }),
  unopenable: z.array(z.object({ table: z.string(), id: z.string(), cause: z.string() })),
  pass: z.object({ checked: z.int(), estimated_total: z.int() }).nullable(),
  waiting: z.object({ on: z.enum(["old_key", "spool"]), wait_ms: z.int() }).nullable(),
});

export const adminResealRoute = route({
  method: "post",
  path: "/admin/reseal",
  summary: "Take one step of moving all stored data to the first encryption key",
  access: "admin",
  action: null,
  body: z.strictObject({
    cursor: z.string().trim().nullable().optional(),
    ignore_unopenable: z.boolean().default(false),
  }),
  responses: { 200: stepView },
  async handle({ relay, body }) {
    const { keyring } = relay;
    const keyId = keyring.keyIds[0] as string;
    const from = body.cursor ? passOf(keyring, body.cursor) : null;
    const step = await stepResealFrom(relay, { keyId, pass: from, ignoreUnopenable: body.ignore_unopenable });
    const { pass = null, resealed = 0, unopenable = [] } = step.state === "running" ? step : {};
    return [
      200,
      {
        state: step.state,
        key_id: keyId,
        cursor: pass && cursorOf(keyring, pass),
        resealed,
        unopenable,
        pass: pass && { checked: pass.checked, estimated_total: Math.max(pass.estimatedRows, pass.checked) },
        waiting: step.state === "waiting" ? { on: step.on, wait_ms: step.waitMs } : null,
      },
    ];
  },
});
