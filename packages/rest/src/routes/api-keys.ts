import { API_KEY_PREFIX, hashToken, isId, newApiKey, newId, type Relay, RelayError } from "@anyhook/core";
import { type ApiKeyRow, insertApiKey, KEY_SCOPES, type KeyScope, listApiKeys, revokeApiKey } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { name } from "../input/fields.ts";
import { route } from "../route.ts";

const MAX_LIVE_API_KEYS = 100;
const MAX_LISTED_API_KEYS = 500;

const keyView = z
  .object({
    id: z.string(),
    name: z.string(),
    scope: z.enum(KEY_SCOPES),
    hint: z.string(),
    createdAt: z.iso.datetime(),
    revokedAt: z.iso.datetime().nullable(),
  })
  .meta({ id: "ApiKey" });

function showKey({ id, name, scope, hint, createdAt, revokedAt }: ApiKeyRow): z.input<typeof keyView> {
  return { id, name, scope, hint, createdAt: createdAt.toISOString(), revokedAt: revokedAt?.toISOString() ?? null };
}

/** A new key, and the row that stands for it. The key itself is never stored. */
export function issueKey(relay: Relay, tenantId: string, name: string, scope: KeyScope) {
  const apiKey = newApiKey();
  const row: ApiKeyRow = {
    id: newId(relay.nowMs()),
    tenantId,
    name,
    scope,
    keyHash: hashToken(apiKey),
    hint: `${API_KEY_PREFIX}…${apiKey.slice(-4)}`,
    createdAt: new Date(relay.nowMs()),
    revokedAt: null,
  };
  return { apiKey, row };
}

export const apiKeyRoutes = [
  route({
    method: "get",
    path: "/api-keys",
    summary: "List API keys",
    access: "read",
    responses: { 200: z.object({ keys: z.array(keyView) }) },
    async handle({ relay, tenant }) {
      return [200, { keys: (await listApiKeys(relay.db, tenant.id, MAX_LISTED_API_KEYS)).map(showKey) }];
    },
  }),

  route({
    method: "post",
    path: "/api-keys",
    summary: "Create an API key, which is shown this once",
    access: "write",
    body: z.strictObject({
      name: name.default("API key"),
      scope: z
        .string()
        .trim()
        .toLowerCase()
        .pipe(z.enum(KEY_SCOPES))
        .default("write")
        .meta({ enum: [...KEY_SCOPES] }),
    }),
    responses: { 201: z.object({ key: keyView, api_key: z.string() }) },
    async handle({ relay, tenant, body }) {
      const keys = await listApiKeys(relay.db, tenant.id, MAX_LIVE_API_KEYS);
      if (keys.filter(({ revokedAt }) => !revokedAt).length >= MAX_LIVE_API_KEYS) {
        throw new RelayError("plan_limit", `An account may have ${MAX_LIVE_API_KEYS} live keys.`, "Revoke one first.");
      }
      const { apiKey, row } = issueKey(relay, tenant.id, body.name, body.scope);
      await insertApiKey(relay.db, row);
      return [201, { key: showKey(row), api_key: apiKey }];
    },
  }),

  route({
    method: "patch",
    path: "/api-keys/{id}/revoke",
    summary: "Revoke an API key",
    access: "write",
    responses: { 200: z.object({ key: keyView }) },
    async handle({ relay, tenant, params }) {
      const key = isId(params.id) && (await revokeApiKey(relay.db, tenant.id, params.id));
      if (!key) throw new RelayError("not_found", "This account has no such key.", "GET /api-keys lists them.");
      return [200, { key: showKey(key) }];
    },
  }),
];
