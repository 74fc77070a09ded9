import { isId, type Relay, RelayError, refreshSnapshot, TENANT_SLUG_PATTERN } from "@anyhook/core";
import { type AccountRow, changeAccount, findAccount, listAccounts, PLAN_NAMES } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { changesBetween } from "../audit/changes.ts";
import { count, id } from "../input/fields.ts";
import { route } from "../route.ts";

const DEFAULT_PAGE_ACCOUNTS = 50;
const MAX_PAGE_ACCOUNTS = 200;

const accountView = z
  .object({
    id: z.string(),
    slug: z.string().meta({ description: "Its part of its inbound URLs." }),
    plan: z.enum(PLAN_NAMES),
    email: z.string().nullable().meta({ description: "Of whoever claimed it." }),
    created_at: z.iso.datetime(),
    expires_at: z.iso.datetime().nullable(),
    suspended_at: z.iso.datetime().nullable(),
    events_this_month: z.int(),
    stored_bytes: z.int(),
  })
  .meta({ id: "Account" });

const viewOf = (account: AccountRow): z.input<typeof accountView> => ({
  id: account.id,
  slug: account.slug,
  plan: account.plan,
  email: account.email,
  created_at: account.createdAt.toISOString(),
  expires_at: account.expiresAt?.toISOString() ?? null,
  suspended_at: account.suspendedAt?.toISOString() ?? null,
  events_this_month: account.eventsThisMonth,
  stored_bytes: account.storedBytes,
});

const SLUG = new RegExp(`^${TENANT_SLUG_PATTERN}$`);

async function requireAccount({ db }: Relay, given: string): Promise<AccountRow> {
  const name = given.trim().toLowerCase();
  const by = isId(name) ? "id" : SLUG.test(name) && "slug";
  const account = by && (await findAccount(db, by, name));
  if (account) return account;
  throw new RelayError("not_found", "No account has this id or slug.", "`anyhook admin accounts` lists them.");
}

export const adminAccountRoutes = [
  route({
    method: "get",
    path: "/admin/accounts",
    summary: "List accounts, newest first",
    access: "admin",
    query: z.strictObject({ limit: count(MAX_PAGE_ACCOUNTS).default(DEFAULT_PAGE_ACCOUNTS), cursor: id.optional() }),
    responses: { 200: z.object({ accounts: z.array(accountView), nextCursor: z.string().nullable() }) },
    async handle({ relay, query: { limit, cursor } }) {
      const found = await listAccounts(relay.db, cursor, limit + 1);
      const accounts = found.slice(0, limit).map(viewOf);
      return [200, { accounts, nextCursor: found.length > limit ? (accounts.at(-1)?.id ?? null) : null }];
    },
  }),

  route({
    method: "patch",
    path: "/admin/accounts/{account}",
    summary: "Set the plan of an account, named by its id or slug, or suspend or unsuspend it",
    access: "admin",
    action: "account.update",
    body: z.strictObject({
      plan: z.string().trim().toLowerCase().pipe(z.enum(PLAN_NAMES)).optional(),
      suspended: z.boolean().optional(),
    }),
    responses: { 200: z.object({ account: accountView }) },
    async handle({ relay, params, body, audit }) {
      const { id: tenantId, slug, plan, suspendedAt } = await requireAccount(relay, params.account);
      await audit.begin(tenantId);
      await changeAccount(relay.db, tenantId, body);
      const before = { plan, suspended: suspendedAt !== null };
      audit.made({ id: tenantId }, changesBetween(before, { ...before, ...body }));
      await refreshSnapshot(relay, slug);
      relay.log.info({ tenantId, ...body }, "account changed by the operator");
      return [200, { account: viewOf(await requireAccount(relay, tenantId)) }];
    },
  }),
];
