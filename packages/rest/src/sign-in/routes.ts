import { MASK, RelayError } from "@anyhook/core";
import { membershipsOfEmail, PLAN_NAMES } from "@anyhook/db";
import { resetPassword } from "@anyhook/db/queries/people";
import { z } from "@hono/zod-openapi";
import { route } from "../route.ts";
import { claimRoutes } from "./claims.ts";
import { deleteSignInRoute } from "./delete-sign-in.ts";
import { email } from "./fields.ts";
import { invitationRoutes } from "./invitations.ts";
import { hashPassword, newPassword } from "./password.ts";
import { signedInPerson } from "./session.ts";

const sessionRoute = route({
  method: "get",
  path: "/session",
  summary: "Say who is signed in, which accounts are theirs, and how one may sign in",
  access: "public",
  responses: {
    200: z.object({
      user: z.object({ id: z.string(), email: z.string() }).nullable(),
      accounts: z.array(
        z.object({ id: z.string(), name: z.string(), plan: z.enum(PLAN_NAMES), createdAt: z.iso.datetime() }),
      ),
      signup_open: z.boolean(),
      github: z.boolean(),
      oidc: z.boolean(),
      mail: z.boolean(),
    }),
  },
  async handle({ relay, context }) {
    const person = await signedInPerson(relay, context);
    const accounts = (person?.accounts ?? []).map(({ tenant, appName }) => ({
      id: tenant.id,
      name: appName ?? "Empty account",
      plan: tenant.plan,
      createdAt: tenant.createdAt.toISOString(),
    }));
    const user = person && { id: person.id, email: person.email };
    const { signupOpen, github, oidc, mail } = relay.settings;
    const offers = { github: Boolean(github), oidc: Boolean(oidc), mail: Boolean(mail) };
    return [200, { user, accounts, signup_open: signupOpen, ...offers }];
  },
});

const resetPasswordRoute = route({
  method: "post",
  path: "/admin/reset-password",
  summary: "Give a person a new random password, which is shown this once, and sign them out",
  access: "admin",
  action: "member.reset_password",
  body: z.strictObject({ email }),
  responses: { 200: z.object({ email: z.string(), password: z.string() }) },
  async handle({ relay, body, audit }) {
    const password = newPassword();
    for (const { tenantId } of await membershipsOfEmail(relay.db, body.email)) await audit.begin(tenantId);
    const userId = await resetPassword(relay.db, body.email, await hashPassword(password));
    if (!userId) throw new RelayError("not_found", "Nobody has signed up with this email.", "Check its spelling.");
    audit.made({ id: userId }, { password: { from: MASK, to: MASK } });
    relay.log.info({ userId }, "password reset");
    return [200, { email: body.email, password }];
  },
});

export const signInRoutes = [sessionRoute, deleteSignInRoute, ...claimRoutes, ...invitationRoutes, resetPasswordRoute];
