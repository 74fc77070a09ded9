import { API_KEY_PREFIX, hashToken, isId, newApiKey, newId, type Relay, RelayError } from "@anyhook/core";
import {
  type ApiKeyRow,
  findApiKeyById,
  insertApiKey,
  KEY_SCOPES,
  type ListedApiKey,
  listApiKeys,
  revokeApiKey,
} from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { memberBehind } from "../actor.ts";
import { changesBetween } from "../audit/changes.ts";
import { hashLimitedKey } from "../identify.ts";
import { name } from "../input/fields.ts";
import { invalid } from "../input/parse.ts";
import { apps, appsView, limitFrom, scope } from "../input/rights.ts";
import { time } from "../input/time.ts";
import { route } from "../route.ts";
import { noLongerOwner } from "./members.ts";

const MAX_LIVE_API_KEYS = 100;
const MAX_LISTED_API_KEYS = 500;

const keyView = z
  .object({
    id: z.string(),
    name: z.string(),
    scope: z.enum(KEY_SCOPES),
    apps: appsView,
    hint: z.string(),
    createdAt: z.iso.datetime(),
    createdBy: z
      .object({ type: z.enum(["key", "person"]), id: z.string(), name: z.string().nullable() })
      .nullable()
      .meta({ description: "Null for a quickstart's key, and for one made before this was recorded." }),
    expiresAt: z.iso.datetime().nullable(),
    lastUsedAt: z.iso.datetime().nullable().meta({ description: "To the minute." }),
    revokedAt: z.iso.datetime().nullable(),
  })
  .meta({ id: "ApiKey" });

function showKey(key: ListedApiKey): z.input<typeof keyView> {
  const { id, name, scope, apps, hint } = key;
  const makerId = key.madeByKeyId ?? key.userId;
  return {
    ...{ id, name, scope, apps, hint },
    createdAt: key.createdAt.toISOString(),
    createdBy: makerId ? { type: key.madeByKeyId ? "key" : "person", id: makerId, name: key.makerName } : null,
    expiresAt: key.expiresAt?.toISOString() ?? null,
    lastUsedAt: key.lastUsedAt?.toISOString() ?? null,
    revokedAt: key.revokedAt?.toISOString() ?? null,
  };
}

type KeyTerms = Pick<ApiKeyRow, "tenantId" | "name" | "scope"> &
  Partial<Pick<ApiKeyRow, "appIds" | "expiresAt" | "userId" | "madeByKeyId">>;

/** A new key, and the row that stands for it. The key itself is never stored. */
export function issueKey(relay: Relay, terms: KeyTerms) {
  const apiKey = newApiKey();
  const row: ApiKeyRow = {
    ...{ appIds: null, expiresAt: null, userId: null, madeByKeyId: null, lastUsedAt: null, revokedAt: null },
    ...terms,
    id: newId(relay.nowMs()),
    keyHash: terms.scope === "write" && !terms.expiresAt ? hashToken(apiKey) : hashLimitedKey(apiKey),
    hint: `${API_KEY_PREFIX}…${apiKey.slice(-4)}`,
    createdAt: new Date(relay.nowMs()),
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
    async handle({ relay, tenant, rights }) {
      return [200, { keys: (await listApiKeys(relay.db, tenant.id, rights.appIds, MAX_LISTED_API_KEYS)).map(showKey) }];
    },
  }),

  route({
    method: "post",
    path: "/api-keys",
    summary: "Create an API key, which is shown this once",
    access: "write",
    action: "api_key.create",
    body: z.strictObject({
      name: name.default("API key"),
      scope: scope.default("write"),
      apps,
      expires_at: time.nullable().optional(),
    }),
    responses: { 201: z.object({ key: keyView, api_key: z.string() }) },
    async handle(call) {
      const { relay, tenant, actor, body } = call;
      const now = new Date(relay.nowMs());
      const expiresAt = typeof body.expires_at === "number" ? new Date(body.expires_at) : null;
      if (expiresAt && expiresAt <= now)
        throw invalid("expires_at", "is in the past", "Leave it out for a key that lasts.");
      const { appIds, apps } = await limitFrom(call, body.scope, body.apps);
      const keys = await listApiKeys(relay.db, tenant.id, null, MAX_LIVE_API_KEYS);
      if (
        keys.filter((key) => !key.revokedAt && !(key.expiresAt && key.expiresAt <= now)).length >= MAX_LIVE_API_KEYS
      ) {
        throw new RelayError("plan_limit", `An account may have ${MAX_LIVE_API_KEYS} live keys.`, "Revoke one first.");
      }
      const { apiKey, row } = issueKey(relay, {
        ...{ tenantId: tenant.id, name: body.name, scope: body.scope, appIds, expiresAt },
        userId: memberBehind(actor),
        madeByKeyId: actor.type === "key" ? actor.id : null,
      });
      if (!(await insertApiKey(relay.db, row))) throw noLongerOwner();
      call.audit.made(
        { id: row.id, name: row.name },
        changesBetween({}, { scope: row.scope, apps, expires_at: expiresAt }),
      );
      const makerName = actor.type === "key" ? actor.name : actor.email;
      return [201, { key: showKey({ ...row, apps, makerName }), api_key: apiKey }];
    },
  }),

  route({
    method: "patch",
    path: "/api-keys/{id}/revoke",
    summary: "Revoke an API key",
    access: "write",
    action: "api_key.revoke",
    responses: { 200: z.object({ key: keyView }) },
    async handle({ relay, tenant, params, audit }) {
      if (isId(params.id)) await revokeApiKey(relay.db, tenant.id, params.id);
      const key = isId(params.id) && (await findApiKeyById(relay.db, tenant.id, params.id));
      if (!key) throw new RelayError("not_found", "This account has no such key.", "GET /api-keys lists them.");
      audit.made({ name: key.name });
      return [200, { key: showKey(key) }];
    },
  }),
];
