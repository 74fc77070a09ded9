import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { jwtVerify, SignJWT } from "jose";
import Provider from "oidc-provider";
import { newReceiver } from "../helpers.ts";

/** A real OAuth2 server, with one client. `guard` answers as a handler behind it would. */
export async function startOAuth2Server() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const client = { client_id: "the:client", client_secret: "hunter2 with+awkward/%41:characters" };
  const state = { tokens: [], isDown: false, lifetimeS: 600 };
  const provider = new Provider(issuer, {
    clients: [{ ...client, grant_types: ["client_credentials"], redirect_uris: [], response_types: [] }],
    clientDefaults: { id_token_signed_response_alg: "ES256" },
    jwks: { keys: [generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({ format: "jwk" })] },
    cookies: { keys: ["for tests"] },
    scopes: ["hooks"],
    features: { clientCredentials: { enabled: true }, devInteractions: { enabled: false } },
    ttl: { ClientCredentials: () => state.lifetimeS },
  });
  provider.on("client_credentials.saved", (token) => state.tokens.push(token));
  const serve = provider.callback();
  server.on("request", (request, response) =>
    state.isDown ? response.writeHead(503).end() : serve(request, response),
  );
  return {
    state,
    auth: { type: "oauth2", token_url: `${issuer}/token`, ...client, scope: "hooks" },
    async guard({ headers }) {
      const token = await provider.ClientCredentials.find(headers.authorization?.replace("Bearer ", ""));
      return token?.scope === "hooks" ? 200 : 401;
    },
    close: () => server.close().closeAllConnections(),
  };
}

/** A stand-in for Google's token endpoint, and a key file that names it. */
export async function startGoogleTokenServer() {
  const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const client_email = "relay@shop.iam.gserviceaccount.com";
  const server = await newReceiver(async ({ body }, response) => {
    const form = new URLSearchParams(body.toString());
    const expected = { issuer: client_email, audience: token_uri, maxTokenAge: "1h", algorithms: ["RS256"] };
    const verified = await jwtVerify(form.get("assertion"), publicKey, expected).catch(() => null);
    if (!verified || form.get("grant_type") !== "urn:ietf:params:oauth:grant-type:jwt-bearer") return 400;
    const idToken = new SignJWT({ aud: verified.payload.target_audience }).setProtectedHeader({ alg: "RS256" });
    response.end(JSON.stringify({ id_token: await idToken.setExpirationTime("1h").sign(privateKey) }));
  });
  const token_uri = `${server.url}/token`;
  const private_key = privateKey.export({ type: "pkcs8", format: "pem" });
  return { server, keyFile: { type: "service_account", client_email, private_key, private_key_id: "1", token_uri } };
}
