import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ADMIN_TOKEN, ENCRYPTION_KEY, findPostgres, quickstart, until } from "@anyhook/testkit";
import Stripe from "stripe";
import { test } from "vitest";
import { deployment, EMBEDDED, POSTGRES, postgresUrl } from "./processes.fixture.ts";

const filesUnder = (directory) =>
  readdirSync(directory, { recursive: true })
    .map((name) => join(directory, name))
    .filter((path) => statSync(path).isFile())
    .map((path) => readFileSync(path));

const hosts = [
  ["the embedded database", EMBEDDED],
  ...(postgresUrl
    ? [
        ["Postgres", POSTGRES],
        ["Workers", { ...POSTGRES, program: "edge" }],
      ]
    : []),
];

test.for(hosts)("on %s, nothing private can be read in what is stored or logged", async ([, host], context) => {
  const { env, start, receiver } = await deployment(context, host, { ANYHOOK_LOG_LEVEL: "debug" });
  const relay = await start();
  const secrets = { adminToken: ADMIN_TOKEN, encryptionKey: ENCRYPTION_KEY };
  const secret = (name) => (secrets[name] ??= randomBytes(12).toString("hex"));
  receiver.respond = (_request, response) =>
    void response.writeHead(302, { location: `/${secret("location")}` }).end(secret("response"));

  const providerSecret = `whsec_${secret("providerSecret")}`;
  const account = await quickstart(relay.url, { source: "stripe", provider_secrets: [providerSecret] });
  const destination = {
    url: `${receiver.url}/${secret("destinationUrl")}`,
    headers: { authorization: secret("destinationHeader") },
  };
  const { added, signing_secret } = (await account.api.post("/apps/stripe/destinations", destination)).body;
  const rotated = (await account.api.post(`/apps/stripe/destinations/${added.id}/rotate-secret`)).body;
  await account.api.post("/apps", {
    name: "meta",
    source: "meta",
    provider_options: { verify_token: secret("option") },
  });
  await account.api.post("/apps", `{"name": ${secret("malformedRequest")}`);
  Object.assign(secrets, {
    apiKey: account.api_key,
    claimToken: account.claim_url.split("/").pop(),
    signing_secret,
    rotated: rotated.signing_secret,
  });

  const payload = JSON.stringify({ id: secret("duplicateKey"), type: "visible.event.type", card: secret("body") });
  for (const signedWith of ["whsec_wrong", providerSecret]) {
    const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret: signedWith });
    const headers = { "stripe-signature": signature, "x-private": secret("header"), cookie: secret("cookie") };
    await fetch(`${account.inbound_url}/${secret("path")}?q=${secret("query")}`, {
      method: "POST",
      body: payload,
      headers,
    });
  }
  await until(
    "the attempt to be recorded",
    async () => (await account.api.get("/events?status=retrying")).body.events.length,
  );
  await relay.signal("SIGTERM");

  const dump = env.DATABASE_URL ? [execFileSync(join(findPostgres(), "pg_dump"), [env.DATABASE_URL])] : [];
  const places = [...filesUnder(env.ANYHOOK_DATA_DIR), ...dump, Buffer.from(relay.output())];
  // A dump writes bytes as hex.
  const isReadable = (text) =>
    places.some((bytes) => bytes.includes(text) || bytes.includes(Buffer.from(text).toString("hex")));
  context.expect(isReadable("visible.event.type")).toBe(true);
  context.expect(Object.keys(secrets).filter((name) => isReadable(secrets[name]))).toEqual([]);
});
