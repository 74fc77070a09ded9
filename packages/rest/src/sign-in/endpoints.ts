import { type Relay, RelayError, refusalFor } from "@anyhook/core";
import { z } from "@hono/zod-openapi";
import { Hono } from "hono";
import { identifyPerson } from "../identify.ts";
import { parseBody } from "../input/parse.ts";
import { basePathOf } from "../pages.ts";
import { type Connection, nothing, type RestContext } from "../route.ts";
import { maySignUp, returnFailedSignUp, spendSignUp } from "./closed-sign-up.ts";
import { email, personName } from "./fields.ts";
import { requestPasswordReset, resetForgottenPassword } from "./forgotten-password.ts";
import { refuseForeignOrigin } from "./origin.ts";
import { limitAddress, limitPasswordAttempts, SIGN_INS_PER_ADDRESS, SIGN_UPS_PER_ADDRESS } from "./rate-limit.ts";
import { refusalResponse, reworded } from "./refusals.ts";

/** Long enough for a claim link, and short enough that two such URLs fit in the cookie of a sign-in through a provider. */
const MAX_RETURN_URL_CHARS = 512;

export const AUTH_BASE = "/api/auth";

const PROVIDER_IDS = ["github", "oidc"] as const;
type Provider = (typeof PROVIDER_IDS)[number];
const PROVIDERS: Record<Provider, { name: string; variables: string }> = {
  github: { name: "GitHub", variables: "ANYHOOK_GITHUB_CLIENT_ID and ANYHOOK_GITHUB_CLIENT_SECRET" },
  oidc: {
    name: "a company's identity provider",
    variables: "ANYHOOK_OIDC_ISSUER, ANYHOOK_OIDC_CLIENT_ID and ANYHOOK_OIDC_CLIENT_SECRET",
  },
};

const password = z.string().min(1);
const returnUrl = z.string().trim().min(1).max(MAX_RETURN_URL_CHARS);

const signUpBody = z.strictObject({ email, password, name: personName.default("") });
const signInBody = z.strictObject({ email, password });
const socialBody = z.strictObject({
  provider: z.enum(PROVIDER_IDS),
  callbackURL: returnUrl.optional(),
  errorCallbackURL: returnUrl.optional(),
});
const changePasswordBody = z.strictObject({
  currentPassword: password,
  newPassword: password,
  revokeOtherSessions: z.literal(true, "can only be true: a new password always ends the other sessions").optional(),
});

function requireProvider({ settings }: Relay, provider: Provider): void {
  if (settings[provider]) return;
  const { name, variables } = PROVIDERS[provider];
  const fix = `Use an email and a password, or set ${variables}.`;
  throw new RelayError("not_found", `This relay does not offer sign-in with ${name}.`, fix);
}

/** Each checks and counts a request, and gives the body that better-auth is to see. */
const POSTS: Record<string, (relay: Relay, context: RestContext) => Promise<object>> = {
  async "/sign-up/email"(relay, context) {
    const body = await parseBody(signUpBody, context.req.raw);
    await spendSignUp(relay, context);
    await limitAddress(relay, context, SIGN_UPS_PER_ADDRESS);
    return body;
  },

  async "/sign-in/email"(relay, context) {
    const body = await parseBody(signInBody, context.req.raw);
    await limitPasswordAttempts(relay, context, body.email);
    return body;
  },

  async "/sign-in/social"(relay, context) {
    const body = await parseBody(socialBody, context.req.raw);
    requireProvider(relay, body.provider);
    await limitAddress(relay, context, SIGN_INS_PER_ADDRESS);
    // Only the provider's answer shows whether this person is new, so whether they may sign up is kept in the encrypted state.
    const requestSignUp = await maySignUp(relay, context);
    const { callbackURL = `${basePathOf(relay.settings)}/dashboard` } = body;
    return { callbackURL, errorCallbackURL: callbackURL, ...body, requestSignUp };
  },

  "/sign-out": (_relay, context) => parseBody(nothing, context.req.raw),

  async "/change-password"(relay, context) {
    const person = await identifyPerson(relay, context);
    const { currentPassword, newPassword } = await parseBody(changePasswordBody, context.req.raw);
    await limitPasswordAttempts(relay, context, person.email);
    return { currentPassword, newPassword };
  },
};

/** These have better-auth's names and answers. It would store their tokens, and send mail while the request waits. */
const OWN_POSTS = { "/request-password-reset": requestPasswordReset, "/reset-password": resetForgottenPassword };

/** The only ways into better-auth. Its other endpoints have no route. */
export function signInEndpoints(relay: Relay): Hono<{ Bindings: Connection }> {
  async function forward(context: RestContext, target: string, body?: object): Promise<Response> {
    // Loaded by the first request that needs it, since it takes longer than most requests do.
    const { callBetterAuth } = await import("./better-auth.ts");
    return reworded(await callBetterAuth(relay, context, AUTH_BASE, target, body));
  }

  const app = new Hono<{ Bindings: Connection }>({ strict: false }).basePath(AUTH_BASE);
  app.use("/sign-up/email", returnFailedSignUp(relay));
  function post(path: string, handle: (context: RestContext) => Promise<Response>): void {
    app.post(path, (context) => {
      refuseForeignOrigin(relay.settings, context);
      return handle(context);
    });
    app.all(path, () => {
      throw new RelayError("method_not_allowed", "This route takes only POST.", undefined, { allow: "POST" });
    });
  }
  for (const [path, admit] of Object.entries(POSTS))
    post(path, async (context) => forward(context, path, await admit(relay, context)));
  for (const [path, act] of Object.entries(OWN_POSTS))
    post(path, (context) => act(relay, context).then(() => context.json({ status: true })));
  for (const provider of PROVIDER_IDS) {
    app.get(`/callback/${provider}`, async (context) => {
      requireProvider(relay, provider);
      await limitAddress(relay, context, SIGN_INS_PER_ADDRESS);
      return forward(context, `/callback/${provider}${new URL(context.req.url).search}`);
    });
  }
  return app.onError((error) => refusalResponse(refusalFor(error, relay.log)));
}
