import { RelayError } from "@anyhook/core";
import { changeMember, KEY_SCOPES, listMembers, MEMBER_ROLES, type MemberChange, type MemberRow } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { memberBehind, reaches, rungOf } from "../actor.ts";
import { visibleApps } from "../apps/store.ts";
import { changesBetween } from "../audit/changes.ts";
import { apps, appsView, limitFrom, role } from "../input/rights.ts";
import { type Caller, route } from "../route.ts";

const memberView = z
  .object({ id: z.string(), email: z.string(), name: z.string(), role: z.enum(MEMBER_ROLES), apps: appsView })
  .meta({ id: "Member" });

const showMember = ({ id, email, name, role, apps }: MemberRow) => ({ id, email, name, role, apps });

const noSuchMember = () => new RelayError("not_found", "This account has no such member.", "GET /members lists them.");
export const noLongerOwner = () =>
  new RelayError("forbidden", "This needs an owner, and you have just ceased to be one.");

async function requireMember({ relay, tenant }: Caller, id: string): Promise<MemberRow> {
  const member = (await listMembers(relay.db, tenant.id)).find((one) => one.id === id);
  if (!member) throw noSuchMember();
  return member;
}

async function change(
  caller: Caller,
  member: MemberRow,
  to: Pick<MemberChange, "role" | "appIds"> & Pick<MemberRow, "apps">,
) {
  const outcome = await changeMember(caller.relay.db, {
    ...to,
    tenantId: caller.tenant.id,
    userId: member.id,
    keptScopes: KEY_SCOPES.filter((scope) => to.role && reaches(rungOf(to.role), scope)),
    byUserId: memberBehind(caller.actor),
  });
  if (outcome === "unknown") throw noSuchMember();
  if (outcome === "not_owner") throw noLongerOwner();
  if (outcome === "last_owner") {
    const fix = "Make someone else an owner first, or delete the account.";
    throw new RelayError("conflict", "This is the account's last owner, who must stay one.", fix);
  }
  caller.audit.made({}, changesBetween({ role: member.role, apps: member.apps }, { role: to.role, apps: to.apps }));
}

export const memberRoutes = [
  route({
    method: "get",
    path: "/access",
    summary: "Say what the caller may do, and in which account",
    access: "monitor",
    responses: {
      200: z.object({ account_id: z.string(), rung: z.enum(KEY_SCOPES), apps: appsView }).meta({ id: "Access" }),
    },
    async handle(call) {
      const { rung, appIds } = call.rights;
      const slugs = appIds && (await visibleApps(call)).map(({ slug }) => slug).sort();
      return [200, { account_id: call.tenant.id, rung, apps: slugs }];
    },
  }),

  route({
    method: "get",
    path: "/members",
    summary: "List the account's people",
    access: "write",
    responses: { 200: z.object({ members: z.array(memberView) }) },
    handle: async ({ relay, tenant }) => [200, { members: (await listMembers(relay.db, tenant.id)).map(showMember) }],
  }),

  route({
    method: "patch",
    path: "/members/{id}",
    summary: "Change a member's role or apps, revoking the keys they made that could do more",
    access: "write",
    action: "member.update",
    body: z.strictObject({ role: role.optional(), apps }),
    responses: { 200: z.object({ member: memberView }) },
    async handle(call) {
      const member = await requireMember(call, call.params.id);
      const { role = member.role, apps } = call.body;
      const { appIds, apps: slugs } =
        apps === undefined && role !== "owner" ? member : await limitFrom(call, role, apps);
      await change(call, member, { role, appIds, apps: slugs });
      return [200, { member: showMember({ ...member, role, apps: slugs }) }];
    },
  }),

  route({
    method: "delete",
    path: "/members/{id}",
    summary: "Remove a member, revoking the keys they made",
    access: "write",
    alsoFor: {
      rung: "monitor",
      to: "leave",
      when: ({ actor, params }) => actor.type === "person" && actor.id === params.id,
    },
    action: "member.remove",
    responses: { 204: null },
    async handle(call) {
      await change(call, await requireMember(call, call.params.id), { role: null, appIds: null, apps: null });
      return [204, null];
    },
  }),
];
