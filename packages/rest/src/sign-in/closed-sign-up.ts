// Where sign-up is closed, a claim link or an invitation opens it.
import { type Relay, RelayError } from "@anyhook/core";
import { setSignUpSpent } from "@anyhook/db";
import type { MiddlewareHandler } from "hono";
import type { RestContext } from "../route.ts";
import { liveClaim } from "./claims.ts";
import { isInvitationToken, liveInvitation } from "./invitations.ts";

const CLAIM_TOKEN_HEADER = "x-anyhook-claim-token";

/** The invitation that each request has spent its sign-up of. */
const spentBy = new WeakMap<Request, string>();

function closed(reason = ""): RelayError {
  const detail = `Sign-up is closed on this relay, so signing up needs a claim link or an invitation. ${reason}`;
  return new RelayError("signup_closed", detail.trim(), "Ask whoever runs it for a link, and sign up on that page.");
}

const alreadySpent = () => closed("Someone has signed up with this invitation. If that was you, sign in.");

/** Throws unless the request may sign up. Gives the id of the invitation that lets it, if one does. */
async function requireLeave(relay: Relay, context: RestContext): Promise<string | undefined> {
  if (relay.settings.signupOpen) return;
  const token = context.req.header(CLAIM_TOKEN_HEADER);
  if (!token) throw closed();
  const asClosed = (error: unknown) => Promise.reject(error instanceof RelayError ? closed(error.message) : error);
  if (!isInvitationToken(token)) return liveClaim(relay, token).then(() => undefined, asClosed);
  const { id, signUpSpent } = await liveInvitation(relay, token).catch(asClosed);
  if (signUpSpent) throw alreadySpent();
  return id;
}

export function maySignUp(relay: Relay, context: RestContext): Promise<boolean> {
  return requireLeave(relay, context).then(
    () => true,
    (error) => (error instanceof RelayError ? false : Promise.reject(error)),
  );
}

/** An invitation allows one sign-up. It is taken first, so that two at once cannot both have it. */
export async function spendSignUp(relay: Relay, context: RestContext): Promise<void> {
  const invitationId = await requireLeave(relay, context);
  if (!invitationId) return;
  if (!(await setSignUpSpent(relay.db, invitationId, true))) throw alreadySpent();
  spentBy.set(context.req.raw, invitationId);
}

export function returnFailedSignUp(relay: Relay): MiddlewareHandler {
  return async (context, next) => {
    await next();
    const invitationId = spentBy.get(context.req.raw);
    if (invitationId && !context.res.ok) await setSignUpSpent(relay.db, invitationId, false);
  };
}
