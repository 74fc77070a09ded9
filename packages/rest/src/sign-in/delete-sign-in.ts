import { RelayError } from "@anyhook/core";
import { deletePerson } from "@anyhook/db/queries/sign-ins";
import { route } from "../route.ts";

export const deleteSignInRoute = route({
  method: "delete",
  path: "/sign-in",
  summary: "Delete your own sign-in, with your email, password and sessions",
  access: "session",
  action: "member.remove",
  responses: { 204: null },
  async handle({ relay, actor, audit }) {
    for (const { tenant } of actor.accounts) await audit.begin(tenant.id);
    if (!(await deletePerson(relay.db, actor.id))) {
      throw new RelayError("conflict", "You still own an account.", "Delete it, or leave it to another owner, first.");
    }
    audit.made({ id: actor.id });
    relay.log.info({ userId: actor.id }, "sign-in deleted");
    return [204, null];
  },
});
