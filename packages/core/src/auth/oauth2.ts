import { z } from "zod";
import type { OAuth2Auth } from "../sealing/records.ts";
import { SECOND_MS } from "../units.ts";
import { type AuthType, pasted } from "./auth-type.ts";
import { basicHeader } from "./basic.ts";
import { askTokenServer, bearerToken } from "./tokens.ts";

/** The client credentials grant of RFC 6749. */
export const oauth2 = {
  schema: z.strictObject({
    type: z.literal("oauth2"),
    token_url: pasted,
    client_id: pasted,
    client_secret: pasted,
    scope: pasted.optional(),
    audience: pasted.optional(),
    credentials_in: z.enum(["header", "body"]).optional().meta({
      description: "Where the token server wants the client's id and secret.",
      default: "header",
    }),
  }),
  secretFields: ["client_secret"],
  tokenServer: ({ token_url }) => ({ field: "token_url", url: token_url }),
  authorize: (auth, _request, context) =>
    bearerToken(context, auth.token_url, [auth], async () => {
      const { token_url, client_id, client_secret, scope, audience } = auth;
      const form = { grant_type: "client_credentials", scope, audience };
      // The RFC has each half escaped before the two are joined.
      const header = basicHeader(encodeURIComponent(client_id), encodeURIComponent(client_secret));
      const answer = await (auth.credentials_in === "body"
        ? askTokenServer(context, token_url, { ...form, client_id, client_secret })
        : askTokenServer(context, token_url, form, header));
      return { value: answer.access_token, lifetimeMs: Number(answer.expires_in) * SECOND_MS };
    }),
} satisfies AuthType<OAuth2Auth>;
