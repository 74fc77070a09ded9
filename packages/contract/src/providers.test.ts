import { createHmac } from "node:crypto";
import { newSample, samples } from "@anyhook/providers/samples";
import { apiClient } from "@anyhook/testkit";
import Stripe from "stripe";
import { describe, expect } from "vitest";
import {
  acknowledged,
  answer,
  asSent,
  eventIdOf,
  expectError,
  idsOf,
  newAccount,
  newRoute,
  relay,
  sampleEvent,
  sourceFields,
  test,
} from "./helpers.ts";
import { bySource, expectRelayed, expectReply, offline, TYPICAL } from "./provider-samples.ts";

test("GET /providers lists every source, with no key", async () => {
  const { providers } = answer(await apiClient(relay.url).get("/providers"));
  expect(providers.map(({ name }) => name).sort()).toEqual(samples.map(({ config }) => config.source).sort());
  for (const { secret, scheme, verifiedBy } of providers) {
    expect([secret, scheme, verifiedBy[0]]).toEqual(Array(3).fill(expect.stringMatching(/\S/)));
  }
});

const typical = bySource(offline).filter(([source]) => TYPICAL.includes(source));
test.for(typical)("%s is verified, answered, typed and delivered once", expectRelayed);

describe.concurrent("handshakes", () => {
  test.for(bySource(offline.filter(({ handshake }) => handshake)))("%s gets its reply", async ([, sample]) => {
    const account = await newAccount(sourceFields(sample));
    const { request, reply } = sample.handshake(account.inbound_url, Date.now());
    expectReply(await account.ingest(asSent(account, request)), reply);
    expect(await account.events()).toEqual([]);
  });

  test.for(["zoom", "slack", "discord"])("%s signed by a stranger is 401", async (source) => {
    const account = await newAccount(sourceFields(newSample(source)));
    const { request } = newSample(source).handshake(account.inbound_url, Date.now());
    const response = await account.ingest(asSent(account, request));
    expect(response.status).toBe(401);
    expect(response.text).not.toContain("4242");
  });

  test("Meta's challenge is not echoed for another verify_token", async () => {
    const account = await newAccount(sourceFields(newSample("meta")));
    const suffix = "?hub.mode=subscribe&hub.verify_token=guess&hub.challenge=4242";
    const response = await account.ingest({ method: "GET", suffix });
    expect(response.status).toBeLessThan(500);
    expect(response.text).not.toContain("4242");
  });

  test.for(["notion", "asana"])("the key that %s offers is kept for the owner to confirm", async (source) => {
    const account = await newAccount({ source });
    const offered = async () => answer(await account.api.get(`${account.appPath}/offered-secret`)).offered_secret;
    expect(await offered()).toBeNull();
    const { request, offeredSecret } = newSample(source).handshake(account.inbound_url, Date.now());
    answer(await account.ingest(asSent(account, request)));
    expect(await offered()).toBe(offeredSecret);
    expect(JSON.stringify(await account.app())).not.toContain(offeredSecret);
    expect((await account.event(await account.send())).signatureValid).toBeNull();
  });

  test.for([
    ["notion", "x-notion-signature", "sha256="],
    ["asana", "x-hook-signature", ""],
  ])("the key that %s offers never replaces a stored one", async ([source, header, prefix]) => {
    const account = await newAccount({ source, provider_secrets: ["stored-key"] });
    const { request, offeredSecret } = newSample(source).handshake(account.inbound_url, Date.now());
    answer(await account.ingest(asSent(account, request)));
    const body = '{"id":"1","events":[{"action":"changed"}]}';
    const signedWith = (key) => ({
      body,
      headers: { [header]: prefix + createHmac("sha256", key).update(body).digest("hex") },
    });
    expect((await account.ingest(signedWith(offeredSecret))).status).toBe(401);
    acknowledged(await account.ingest(signedWith("stored-key")));
  });
});

test("a signed Twilio GET is an event, and is delivered as a GET", async () => {
  const route = await newRoute({ source: "twilio", provider_secrets: ["auth-token"] });
  const suffix = "?MessageSid=SM1&MessageStatus=sent";
  const signature = createHmac("sha1", "auth-token").update(`${route.inbound_url}${suffix}`).digest("base64");
  const received = await route.forward({ method: "GET", suffix, headers: { "x-twilio-signature": signature } });
  expect(received).toMatchObject({ method: "GET", target: `/${suffix}`, headers: { "x-anyhook-verified": "true" } });
});

test("a sender is detected where the app names none, and nothing is vouched for", async () => {
  const route = await newRoute();
  const response = await route.ingest(sampleEvent(route, newSample("stripe")));
  expect(response.text).toBe("");
  const event = await route.reaches(acknowledged(response), "success");
  expect(event).toMatchObject({ source: "stripe", eventType: "invoice.paid", signatureValid: null });
  expect(route.receiver.requests[0].headers["x-anyhook-verified"]).toBe("false");
});

test("a named source with no secret accepts everything, and the app warns of it", async () => {
  const account = await newAccount({ source: "stripe" });
  expect((await account.event(await account.send("unsigned"))).signatureValid).toBeNull();
  expect((await account.app()).warnings).toEqual([expect.stringMatching(/secret/i)]);
  const { app } = answer(await account.api.patch(account.appPath, { provider_secrets: ["whsec_never_shown"] }));
  expect(app.warnings).toEqual([]);
  expect(JSON.stringify([app, await account.app()])).not.toContain("never_shown");
});

test("a source in capitals and a secret with a trailing newline work", async () => {
  const sample = newSample("stripe");
  const account = await newAccount({ source: "Stripe", provider_secrets: [`${sample.config.secrets[0]}\n`] });
  const id = acknowledged(await account.ingest(sampleEvent(account, sample)));
  expect(await account.event(id)).toMatchObject({ source: "stripe", signatureValid: true });
});

test("any listed secret may match, and either of two v1 values", async () => {
  const [older, newer] = [newSample("stripe"), newSample("stripe")];
  const provider_secrets = [...older.config.secrets, ...newer.config.secrets];
  const account = await newAccount({ source: "stripe", provider_secrets });
  const wrong = `v1=${"0".repeat(64)}`;
  for (const [sample, id, rewrite] of [
    [older, "evt_1", (header) => `${header},${wrong}`],
    [newer, "evt_2", (header) => header.replace(",", `,${wrong},`)],
  ]) {
    const event = sampleEvent(account, sample, id);
    event.headers["stripe-signature"] = rewrite(event.headers["stripe-signature"]);
    expect((await account.event(acknowledged(await account.ingest(event)))).signatureValid).toBe(true);
  }
});

test("a signature over bytes that are not UTF-8 verifies", async () => {
  const route = await newRoute({ source: "github", provider_secrets: ["a secret"] });
  const body = Buffer.from('{"name":"café"}', "latin1");
  const signature = `sha256=${createHmac("sha256", "a secret").update(body).digest("hex")}`;
  const received = await route.forward({ body, headers: { "x-hub-signature-256": signature } });
  expect(received).toMatchObject({ body, headers: { "x-anyhook-verified": "true" } });
});

test.for([
  ["missing header", () => ({ body: "{}" }), /stripe-signature/i],
  ["malformed header", () => ({ body: "{}", headers: { "stripe-signature": "t=,v1=%,," } }), /stripe-signature/i],
  ["stale time", (account, sample) => sampleEvent(account, sample, "evt_1", Date.now() - 3600_000), /stale/i],
  ["other secret", (account) => sampleEvent(account, newSample("stripe")), /no secret matches/i],
  ["other provider's scheme", (account) => sampleEvent(account, newSample("github")), /GitHub.*stripe-signature/],
])("the owner is told the cause of a rejection: %s", async ([, build, reason]) => {
  const sample = newSample("stripe");
  const account = await newAccount(sourceFields(sample));
  expect((await account.ingest(build(account, sample))).status).toBe(401);
  const [{ id }] = await account.events("status=rejected");
  expect((await account.event(id)).rejectionReason).toMatch(reason);
});

test("a secret that cannot be one for its provider is refused when saved", async () => {
  const account = await newAccount();
  const fields = { source: "discord", provider_secrets: ["not a public key"] };
  expectError(await account.api.patch(account.appPath, fields), 400, "provider_secrets");
  expect((await account.app()).source).toBeNull();
});

test("the source cannot be removed from under a secret", async () => {
  const account = await newAccount(sourceFields(newSample("stripe")));
  expectError(await account.api.patch(account.appPath, { source: null }), 400, "source");
  expect((await account.ingest()).status).toBe(401);
});

test("reverify releases what the corrected secret verifies, once each", async () => {
  const sample = newSample("stripe");
  const route = await newRoute(sourceFields(newSample("stripe")));
  const reverify = async () => answer(await route.api.post(`${route.appPath}/reverify`));
  for (const event of [
    sampleEvent(route, sample, "evt_1"),
    sampleEvent(route, sample, "evt_1"),
    sampleEvent(route, sample, "evt_2"),
    sampleEvent(route, sample, "evt_stale", Date.now() - 3600_000),
    sampleEvent(route, newSample("stripe"), "evt_forged"),
  ]) {
    expect((await route.ingest(event)).status).toBe(401);
  }
  expect(await reverify()).toEqual({ released: 0 });

  answer(await route.api.patch(route.appPath, { provider_secrets: sample.config.secrets }));
  expect(await reverify()).toEqual({ released: 2 });
  expect(await reverify()).toEqual({ released: 0 });
  const released = (await route.events()).filter(({ status }) => status !== "rejected");
  expect(released).toMatchObject(Array(2).fill({ signatureValid: true, eventType: "invoice.paid" }));

  const retry = await route.ingest(sampleEvent(route, sample, "evt_2"));
  expect(retry.headers["x-anyhook-duplicate"]).toBe("true");
  await route.expectDelivered(idsOf(released), sampleEvent(route, sample, "evt_later"));
  const delivered = route.receiver.requests.map(({ body }) => JSON.parse(body).id);
  expect(delivered.sort()).toEqual(["evt_1", "evt_2", "evt_later"]);
});

describe.concurrent("resign", () => {
  // Inside the relay's window of five minutes, and outside the handler's of two.
  const sentLongAgo = (route, sample) => sampleEvent(route, sample, "evt_1", Date.now() - 150_000);
  const handle = ({ body, headers }, { config }) =>
    Stripe.webhooks.constructEvent(body, headers["stripe-signature"], config.secrets[0], 120);

  test("lets an unchanged Stripe handler accept a late attempt and its retry", async () => {
    const sample = newSample("stripe");
    const respond = ({ headers }) => (headers["x-anyhook-attempt"] === "1" ? 500 : 200);
    const route = await newRoute({ ...sourceFields(sample), respond });
    acknowledged(await route.ingest(sentLongAgo(route, sample)));
    const [first, second] = await route.receiver.received(2);
    expect([handle(first, sample).id, handle(second, sample).id]).toEqual(["evt_1", "evt_1"]);
    expect(second.headers["stripe-signature"]).not.toBe(first.headers["stripe-signature"]);
  });

  test("when off, leaves the provider's signature as it came", async () => {
    const sample = newSample("stripe");
    const route = await newRoute(sourceFields(sample));
    await route.configure({ resign: false });
    const event = sentLongAgo(route, sample);
    const received = await route.forward(event);
    expect(received.headers["stripe-signature"]).toBe(event.headers["stripe-signature"]);
    expect(() => handle(received, sample)).toThrow(/tolerance/);
  });

  test("never signs an event that was accepted unverified", async () => {
    const route = await newRoute({ source: "stripe" });
    const forged = sentLongAgo(route, newSample("stripe"));
    const id = eventIdOf(await route.forward(forged));
    await route.reaches(id, "success");
    answer(await route.api.patch(route.appPath, sourceFields(newSample("stripe"))));
    answer(await route.api.post(`/events/${id}/replay`), 202);
    const [, replayed] = await route.receiver.received(2);
    expect(replayed.headers).toMatchObject({
      "stripe-signature": forged.headers["stripe-signature"],
      "x-anyhook-verified": "false",
    });
  });
});
