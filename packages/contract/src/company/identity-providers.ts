import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { startReceiver } from "@anyhook/testkit";
import Provider from "oidc-provider";

export const CLIENT = { id: "the-client", secret: "the-client-secret" };

/** A real OpenID provider. In place of a login page, it signs in whoever `state.person` is, or refuses. */
export async function startOidcProvider(redirectUri: string) {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const state = { person: null, isDown: false };
  const key = generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({ format: "jwk" });
  const provider = new Provider(issuer, {
    clients: [{ client_id: CLIENT.id, client_secret: CLIENT.secret, redirect_uris: [redirectUri] }],
    clientDefaults: { id_token_signed_response_alg: "ES256" },
    jwks: { keys: [key] },
    cookies: { keys: ["for tests"] },
    claims: { email: ["email", "email_verified"], profile: ["name"] },
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_context, accountId) => ({ accountId, claims: () => state.person }),
  });

  async function logIn() {
    if (!state.person) return { error: "access_denied" };
    const accountId = state.person.sub;
    const grant = new provider.Grant({ accountId, clientId: CLIENT.id });
    grant.addOIDCScope("openid email profile");
    return { login: { accountId }, consent: { grantId: await grant.save() } };
  }

  const serve = provider.callback();
  server.on("request", async (request, response) => {
    if (state.isDown) response.writeHead(503).end();
    else if (request.url.startsWith("/interaction/"))
      await provider.interactionFinished(request, response, await logIn());
    else await serve(request, response);
  });
  return { issuer, state, close: () => server.close().closeAllConnections() };
}

/** A stand-in for GitHub's three endpoints, and the NODE_OPTIONS that send a relay's requests for them to it. */
export async function startGithub(program: "node" | "edge") {
  const state = { person: null };
  const { url, close } = await startReceiver(({ target, body }, response) => {
    const accepted = new URLSearchParams(body.toString()).get("code") === "good";
    const answers = {
      "/login/oauth/access_token": accepted ? { access_token: "gho_secret" } : { error: "bad_verification_code" },
      "/user": { id: state.person.id, login: "ada", email: null },
      "/user/emails": [{ email: state.person.email, primary: true, verified: true }],
    };
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(answers[target]));
  });
  const divert = `{
    const real = fetch;
    globalThis.fetch = (to, init) =>
      real(URL.parse(to)?.hostname.endsWith("github.com") ? "${url}" + new URL(to).pathname : to, init);
  }`;
  // The api Worker's code is read from a file, so the same lines go in front of it there.
  const divertWorker = `
    import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const read = fs.readFileSync;
    fs.readFileSync = (path, ...rest) =>
      String(path).endsWith("workers/api/index.js") ? ${JSON.stringify(divert)} + read(path, ...rest) : read(path, ...rest);
    syncBuiltinESMExports();`;
  const preload = encodeURIComponent(program === "node" ? divert : divertWorker);
  return { state, close, NODE_OPTIONS: `--import=data:text/javascript,${preload}` };
}
