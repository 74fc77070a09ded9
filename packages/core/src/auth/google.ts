import { createPrivateKey } from "node:crypto";
import { decodeJwt, importPKCS8, SignJWT } from "jose";
import { z } from "zod";
import type { GoogleAuth } from "../sealing/records.ts";
import { KIB, SECOND_MS } from "../units.ts";
import { type AuthType, OptionError, pasted } from "./auth-type.ts";
import { blocksOf } from "./tls.ts";
import { askTokenServer, bearerToken } from "./tokens.ts";

const MAX_KEY_FILE_CHARS = 16 * KIB;
/** The longest that Google allows. */
const ASSERTION_LIFETIME_S = 3600;

const keyFile = z.object({
  client_email: pasted,
  private_key: z.string().max(MAX_KEY_FILE_CHARS),
  private_key_id: pasted.optional(),
  token_uri: pasted.default("https://oauth2.googleapis.com/token"),
});

const storedKeyFile = ({ service_account }: GoogleAuth): z.output<typeof keyFile> => JSON.parse(service_account);

function readKeyFile(given: unknown): z.output<typeof keyFile> | null {
  try {
    const file = keyFile.parse(typeof given === "string" ? JSON.parse(given) : given);
    const key = createPrivateKey(blocksOf(file.private_key, /PRIVATE KEY$/).join(""));
    const private_key = key.export({ type: "pkcs8", format: "pem" }).toString();
    return key.asymmetricKeyType === "rsa" ? { ...file, private_key } : null;
  } catch {
    return null;
  }
}

/** An ID token for a service account, which is what Cloud Run and Cloud Functions check. */
export const google = {
  schema: z.strictObject({
    type: z.literal("google"),
    service_account: z
      .union(
        [z.string().trim().max(MAX_KEY_FILE_CHARS), z.record(z.string(), z.unknown())],
        "must be a key file's JSON",
      )
      .meta({ description: "The service account's key file, as text or as an object." }),
    audience: pasted.optional().meta({ description: "The origin of the destination's URL by default." }),
  }),
  secretFields: ["service_account"],
  check(auth) {
    const file = readKeyFile(auth.service_account);
    if (file) return { ...auth, service_account: JSON.stringify(file) };
    throw new OptionError(
      "service_account",
      "must be the whole JSON key file of a service account, with its client_email and private_key",
    );
  },
  tokenServer: (auth) => ({ field: "service_account", url: storedKeyFile(auth).token_uri }),
  authorize(auth, { url }, context) {
    const { client_email, private_key, private_key_id, token_uri } = storedKeyFile(auth);
    const audience = auth.audience ?? url.origin;
    return bearerToken(context, token_uri, [auth, audience], async () => {
      const nowS = Math.floor(context.relay.nowMs() / SECOND_MS);
      const claims = {
        iss: client_email,
        sub: client_email,
        aud: token_uri,
        iat: nowS,
        exp: nowS + ASSERTION_LIFETIME_S,
      };
      const assertion = await new SignJWT({ ...claims, target_audience: audience })
        .setProtectedHeader({ alg: "RS256", typ: "JWT", kid: private_key_id })
        .sign(await importPKCS8(private_key, "RS256"));
      const form = { grant_type: "urn:ietf:params:oauth:grant-type:jwt-bearer", assertion };
      const { id_token: value } = await askTokenServer(context, token_uri, form);
      const endS = typeof value === "string" ? decodeJwt(value).exp : undefined;
      return { value, lifetimeMs: (Number(endS) - nowS) * SECOND_MS };
    });
  },
} satisfies AuthType<GoogleAuth>;
