import { until } from "@anyhook/testkit";
import { decodeJwt } from "jose";
import { afterAll, expect } from "vitest";
import { answer, attemptsOf, expectError, newReceiver, newRoute, test } from "./helpers.ts";
import { startGoogleTokenServer, startOAuth2Server } from "./kinds/token-servers.ts";

const MASK = "********";
const tokenServers = [];
afterAll(() => tokenServers.map(({ close }) => close()));

async function routeBehindOAuth2(fields = {}) {
  const tokens = await startOAuth2Server();
  tokenServers.push(tokens);
  const route = await newRoute({ respond: tokens.guard });
  return {
    tokens,
    route,
    saved: await route.configure({ auth: { ...tokens.auth, ...fields }, retry_schedule: ["1h"] }),
  };
}

const firstAttempt = async (route) => attemptsOf(await route.reaches(await route.send(), "retrying"))[0];
const allThatIsShown = async (route) => JSON.stringify([await route.app(), answer(await route.api.get("/audit"))]);

test("OAuth2: many attempts share a token, a 401 renews it, and a token server's fault shows as its own", async () => {
  const { tokens, route, saved } = await routeBehindOAuth2();
  expect(saved.auth).toEqual({ ...tokens.auth, client_secret: MASK });
  const sendMany = async () => {
    const ids = await Promise.all(
      Array.from({ length: 12 }, () => route.send("{}", { authorization: "Bearer the-sender" })),
    );
    for (const id of ids) expect(attemptsOf(await route.reaches(id, "success"))).toHaveLength(1);
  };
  await sendMany();
  expect(tokens.state.tokens).toHaveLength(1);
  await tokens.state.tokens[0].destroy();
  await sendMany();
  expect(tokens.state.tokens).toHaveLength(2);

  await route.configure({ auth: { ...saved.auth, client_secret: "hunter2-wrong" } });
  const requestsBefore = route.receiver.requests.length;
  const refused = await firstAttempt(route);
  expect(refused).toMatchObject({
    responseStatus: null,
    error: expect.stringMatching(/^The token server .* 401 \(invalid_client/),
  });
  tokens.state.isDown = true;
  expect((await firstAttempt(route)).error).toMatch(
    /^The token server 127.0.0.1:\d+ gave no token, .* it answered 503/,
  );
  expect(route.receiver.requests).toHaveLength(requestsBefore);
  expect(await allThatIsShown(route)).not.toContain("hunter2");
});

test("OAuth2: a token is replaced before its end, and the secret may go in the body", async () => {
  const { tokens, route } = await routeBehindOAuth2({ credentials_in: "body" });
  tokens.state.lifetimeS = 2;
  route.receiver.respond = () => 200;
  await until("a second token", () => route.forward().then(() => tokens.state.tokens.length > 1));
});

test("one deadline covers a token server that hangs", async () => {
  const [route, hanging] = await Promise.all([newRoute(), newReceiver(() => {})]);
  const auth = { type: "oauth2", token_url: hanging.url, client_id: "a", client_secret: "b" };
  await route.configure({ auth, timeout_s: 1, retry_schedule: ["1h"] });
  expect((await firstAttempt(route)).error).toMatch(/^The token server .* no answer within 1 s/);
});

test("Google: a key file, as text or as an object, gets an ID token for the URL's origin", async () => {
  const [route, { server, keyFile }] = await Promise.all([newRoute({ path: "/hook" }), startGoogleTokenServer()]);
  const audience = async () => decodeJwt((await route.forward()).headers.authorization.replace("Bearer ", "")).aud;
  const { auth } = await route.configure({ auth: { type: "google", service_account: keyFile } });
  expect(auth).toEqual({ type: "google", service_account: MASK });
  expect([await audience(), await audience()]).toEqual(Array(2).fill(route.receiver.url));
  expect(server.requests).toHaveLength(1);
  await route.configure({ auth: { ...auth, audience: "shop" } });
  expect(await audience()).toBe("shop");

  await route.configure({ auth: { ...auth, service_account: `\ufeff${JSON.stringify(keyFile, null, 2)}\r\n` } });
  const escapedTwice = { ...keyFile, private_key: keyFile.private_key.replaceAll("\n", "\\n") };
  await route.configure({ auth: { ...auth, service_account: escapedTwice } });
  expect(await audience()).toBe(route.receiver.url);
  const cutShort = { ...keyFile, private_key: keyFile.private_key.slice(0, 500) };
  expectError(
    await route.api.patch(await route.destinationPath(), { auth: { ...auth, service_account: cutShort } }),
    400,
    "whole JSON key file",
  );
  expect(await allThatIsShown(route)).not.toContain("PRIVATE KEY");
});

test("AWS: a request is signed, without the sender's own instructions to AWS", async () => {
  const route = await newRoute();
  await route.configure({
    auth: { type: "aws", access_key_id: "AKID", secret_access_key: "hunter2-aws", region: "eu-west-1" },
  });
  const { headers } = await route.forward({ headers: { "x-amz-target": "Other", "x-amz-sns-topic-arn": "arn" } });
  expect(headers.authorization).toMatch(
    /^AWS4-HMAC-SHA256 Credential=AKID\/\d{8}\/eu-west-1\/execute-api\/aws4_request, SignedHeaders=host;x-amz-content-sha256;x-amz-date;x-amz-sns-topic-arn, /,
  );
  expect(headers).not.toHaveProperty("x-amz-target");
});

test("Basic: a handler that repeats the credentials does not put them in the attempt", async () => {
  const route = await newRoute({
    respond: ({ headers }, response) => void response.writeHead(403).end(`${headers.authorization} is hunter2-basic`),
  });
  const { url, auth } = await route.configure({
    auth: { type: "basic", username: "ada", password: "hunter2-basic\n" },
    retry_schedule: ["1h"],
  });
  expect([url, auth]).toEqual([route.receiver.url, { type: "basic", username: MASK, password: MASK }]);
  expect((await firstAttempt(route)).responseBody).toBe(`Basic ${MASK} is ${MASK}`);
  expect(route.receiver.requests[0].headers.authorization).toBe(`Basic ${btoa("ada:hunter2-basic")}`);
  await route.configure({ auth: null });
  expect((await route.forward()).headers.authorization).toBeUndefined();
});

test("an answer keeps no credential, in whatever spelling, from a header, a variable or a token request", async () => {
  const password = 'billing-"hunter2" & more';
  const route = await newRoute({
    respond({ headers }, response) {
      const words = `${headers.authorization} ${new URLSearchParams({ password })}`;
      response.writeHead(403).end(JSON.stringify({ error: words, headers, password }));
    },
  });
  await route.configure({
    auth: { type: "basic", username: "billing", password },
    headers: { "X-Gateway-Key": "Bearer hunter2-header", "X-Stage": "production" },
    transform: {
      code: 'addHandler("transform", (request) => ({ ...request, headers: { "x-own": process.env.KEY } }))',
      env: { KEY: "hunter2-variable" },
    },
    retry_schedule: ["1h"],
  });
  const { responseBody } = await firstAttempt(route);
  expect(responseBody).not.toContain("hunter2");
  expect(JSON.parse(responseBody)).toMatchObject({ password: MASK, headers: { "x-stage": "production" } });

  const auth = { type: "oauth2", token_url: route.receiver.url, client_id: "a", client_secret: password };
  const { error } = answer(await route.api.post(`${await route.destinationPath()}/test`, { auth }));
  expect(error).toContain(`403 (Basic ${MASK} password=${MASK})`);
});

test("a masked secret follows neither the URL nor the token URL to another origin, and bad input names its cause", async () => {
  const [route, elsewhere] = await Promise.all([newRoute(), newReceiver()]);
  const path = await route.destinationPath();
  const written = { type: "oauth2", token_url: `${route.receiver.url}/token`, client_id: "a", client_secret: "b" };
  const { auth } = await route.configure({ auth: written });
  await route.configure({ url: `${route.receiver.url}/moved` });
  answer(await route.api.patch(route.appPath, { destinations: (await route.app()).destinations }));
  for (const [fields, cause] of [
    [{ url: elsewhere.url }, "auth.client_secret must be given again"],
    [{ auth: { ...auth, token_url: elsewhere.url } }, "auth.client_secret must be given again"],
    [{ auth: { ...written, token_url: route.inbound_url } }, "auth.token_url names a token server that is refused"],
    [{ auth: { ...written, client_id: undefined } }, "auth.client_id is required"],
    [{ auth: { ...written, region: "a" } }, "auth.region is not a known field"],
    [{ auth: { type: "digest" } }, "auth.type must be one of basic, oauth2"],
    [{ auth: "basic" }, "auth must be an object"],
    [{ headers: { Authorization: "Bearer a" } }, "Keep one of the two"],
    [{ url: route.receiver.url.replace("//", "//ada:secret@") }, "Keep one of the two"],
  ]) {
    expectError(await route.api.patch(path, fields), 400, cause);
    expectError(await route.api.post(`${path}/test`, fields), 400, cause);
  }
  expectError(await route.api.post(`${route.appPath}/destinations`, { kind: "pull", auth: written }), 400, "auth");
  expect(elsewhere.requests).toEqual([]);
});
