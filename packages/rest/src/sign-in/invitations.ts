import { HOUR_MS, hashToken, isId, newClaimToken, newId, queueMail, type Relay, RelayError } from "@anyhook/core";
import {
  acceptInvitation,
  deleteInvitation,
  findInvitation,
  type InvitationRow,
  insertInvitation,
  listInvitations,
  listMembers,
  MEMBER_ROLES,
} from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { memberBehind } from "../actor.ts";
import { changesBetween } from "../audit/changes.ts";
import { apps, appsView, limitFrom, role } from "../input/rights.ts";
import { limitAccountMail } from "../mail.ts";
import { route } from "../route.ts";
import { noLongerOwner } from "../routes/members.ts";
import { MAX_ACCOUNTS_PER_PERSON } from "./claims.ts";
import { email } from "./fields.ts";

const INVITATION_LIFETIME_MS = 7 * 24 * HOUR_MS;
/** Members and open invitations together, in one account. */
const MAX_PEOPLE = 500;
/** It tells an invitation from a claim token, as both are sent in one header. */
const TOKEN_PREFIX = "inv_";

const tidy = (token: string) => token.trim().toLowerCase();
export const isInvitationToken = (token: string) => tidy(token).startsWith(TOKEN_PREFIX);

const invitationView = z
  .object({
    id: z.string(),
    role: z.enum(MEMBER_ROLES),
    apps: appsView,
    email: z.string().nullable(),
    createdAt: z.iso.datetime(),
    expiresAt: z.iso.datetime(),
  })
  .meta({ id: "Invitation" });
type ShownInvitation = z.input<typeof invitationView>;

function showInvitation(row: Pick<InvitationRow, keyof ShownInvitation>): ShownInvitation {
  const { id, role, apps, email, createdAt, expiresAt } = row;
  return { id, role, apps, email, createdAt: createdAt.toISOString(), expiresAt: expiresAt.toISOString() };
}

/** It holds no name that the sender chose, as anyone may send one to any address. The link's page shows the account. */
const invitationMail = (to: string, role: string, url: string) => ({
  to,
  subject: "You are invited to an anyhook-relay account",
  text: `You are invited to join an account on a webhook relay, with the role "${role}". This link shows which, and works once, within 7 days:

${url}

If you did not expect it, ignore this message.
`,
});

const ASK_AGAIN = "Ask an owner of the account for a new one.";
const REFUSALS = {
  unknown: ["not_found", "This invitation was withdrawn, or its link is old, mistyped or cut short.", ASK_AGAIN],
  used: [
    "claim_used",
    "This invitation has been accepted, and it works once.",
    `If that was you, sign in. ${ASK_AGAIN}`,
  ],
  expired: ["claim_expired", "This invitation has expired: it lasts 7 days.", ASK_AGAIN],
  member: ["conflict", "You are a member of this account already.", "An owner can change your role."],
  full: ["plan_limit", "You are in as many accounts as one person may be.", "Leave one first."],
} as const;

function refusal(reason: keyof typeof REFUSALS): RelayError {
  const [code, detail, fix] = REFUSALS[reason];
  return new RelayError(code, detail, fix);
}

/** The invitation that a token can still accept. Throws the reason when there is none. */
export async function liveInvitation(relay: Relay, token: string): Promise<InvitationRow> {
  const invitation = await findInvitation(relay.db, hashToken(tidy(token)));
  if (!invitation) throw refusal("unknown");
  if (invitation.accepted) throw refusal("used");
  if (invitation.expiresAt.getTime() <= relay.nowMs()) throw refusal("expired");
  return invitation;
}

export const invitationRoutes = [
  route({
    method: "post",
    path: "/invitations",
    summary: "Invite someone by a link, which is shown this once, and mailed to `email` where mail is set up",
    access: "write",
    action: "invitation.create",
    body: z.strictObject({ role, apps, email: email.nullable().optional() }),
    responses: { 201: z.object({ invitation: invitationView, invite_url: z.string(), mailed: z.boolean() }) },
    async handle(call) {
      const { relay, tenant, actor, body } = call;
      const limit = await limitFrom(call, body.role, body.apps);
      const [members, open] = await Promise.all([
        listMembers(relay.db, tenant.id),
        listInvitations(relay.db, tenant.id),
      ]);
      if (members.some((member) => member.email === body.email)) {
        throw new RelayError("conflict", "Someone with this email is a member already.", "Change their role instead.");
      }
      if (members.length + open.length >= MAX_PEOPLE) {
        const detail = `An account may have ${MAX_PEOPLE} members and open invitations.`;
        throw new RelayError("plan_limit", detail, "Remove or withdraw one first.");
      }

      const mailTo = relay.settings.mail && body.email;
      if (mailTo) await limitAccountMail(relay, tenant.id, mailTo, "invitations");

      const token = TOKEN_PREFIX + newClaimToken();
      const nowMs = relay.nowMs();
      const row = {
        ...limit,
        id: newId(nowMs),
        tenantId: tenant.id,
        tokenHash: hashToken(token),
        role: body.role,
        email: body.email ?? null,
        userId: memberBehind(actor),
        createdAt: new Date(nowMs),
        expiresAt: new Date(nowMs + INVITATION_LIFETIME_MS),
      };
      if (!(await insertInvitation(relay.db, row))) throw noLongerOwner();
      call.audit.made({ id: row.id }, changesBetween({}, { role: row.role, apps: row.apps }));
      const url = `${relay.settings.publicUrl}/invite/${token}`;
      if (mailTo) await queueMail(relay, invitationMail(mailTo, row.role, url), row.expiresAt.getTime());
      return [201, { invitation: showInvitation(row), invite_url: url, mailed: Boolean(mailTo) }];
    },
  }),

  route({
    method: "get",
    path: "/invitations",
    summary: "List the invitations that can still be accepted",
    access: "write",
    responses: { 200: z.object({ invitations: z.array(invitationView) }) },
    async handle({ relay, tenant }) {
      return [200, { invitations: (await listInvitations(relay.db, tenant.id)).map(showInvitation) }];
    },
  }),

  route({
    method: "delete",
    path: "/invitations/{id}",
    summary: "Withdraw an invitation",
    access: "write",
    action: "invitation.withdraw",
    responses: { 204: null },
    async handle({ relay, tenant, params }) {
      if (isId(params.id) && (await deleteInvitation(relay.db, tenant.id, params.id))) return [204, null];
      throw new RelayError("not_found", "This account has no such open invitation.", "GET /invitations lists them.");
    },
  }),

  route({
    method: "get",
    path: "/invitations/{token}/preview",
    summary: "Show what an invitation's link offers",
    access: "public",
    responses: { 200: z.object({ invitation: invitationView, account_name: z.string().nullable() }) },
    async handle({ relay, params }) {
      const invitation = await liveInvitation(relay, params.token);
      return [200, { invitation: showInvitation(invitation), account_name: invitation.accountName }];
    },
  }),

  route({
    method: "post",
    path: "/invitations/{token}/accept",
    summary: "Join the account that an invitation is for",
    access: "session",
    action: "member.join",
    responses: { 200: z.object({ account_id: z.string() }) },
    async handle({ relay, actor, params, audit }) {
      const { id, tenantId, role, apps } = await liveInvitation(relay, params.token);
      await audit.begin(tenantId);
      const outcome = await acceptInvitation(relay.db, id, actor.id, MAX_ACCOUNTS_PER_PERSON);
      if (outcome !== "accepted") throw refusal(outcome);
      audit.made({ id: actor.id }, changesBetween({}, { role, apps, invitation_id: id }));
      return [200, { account_id: tenantId }];
    },
  }),
];
