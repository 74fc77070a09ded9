import { createHmac } from "node:crypto";
import { newSample } from "@anyhook/providers/samples";
import { describe, expect, inject } from "vitest";
import { acknowledged, eventIdOf, JSON_TYPE, newRoute, sampleEvent, sourceFields, test } from "./helpers.ts";

const onWorkers = inject("host")?.program === "edge";
const HOUR_MS = 3600_000;

const json = (value, headers = {}) => ({ body: JSON.stringify(value), headers: { ...JSON_TYPE, ...headers } });
const mac = (key, text, encoding = "hex") => createHmac("sha256", key).update(text).digest(encoding);

/** Sends each in turn, and tells which were taken for duplicates. */
async function duplicatesAmong(route, requests) {
  const found = [];
  for (const each of requests) {
    const response = await route.ingest(each);
    acknowledged(response);
    found.push(response.headers["x-anyhook-duplicate"] === "true");
  }
  return found;
}

test.for([
  ["linear", 7.1 * HOUR_MS],
  ["calendly", 24 * HOUR_MS],
  ["elevenlabs", 0.75 * HOUR_MS],
  ["hubspot", 24 * HOUR_MS],
  ["slack", 24 * HOUR_MS],
  ["twitch", 24 * HOUR_MS],
])("%s's last retry is accepted with its first signature, which cannot be used again", async ([source, ageMs]) => {
  const sample = newSample(source);
  const route = await newRoute(sourceFields(sample));
  const retry = sampleEvent(route, sample, "late", Date.now() - ageMs);
  const replayed = { ...retry, headers: { ...retry.headers, "linear-delivery": "other", "idempotency-key": "other" } };
  expect(await duplicatesAmong(route, [retry, replayed])).toEqual([false, true]);
});

test("a batch reaches a destination that wants any of its items, also in a replay", async () => {
  const route = await newRoute({ source: "sendgrid" });
  await route.configure({ event_types: ["open"] });
  const wanted = eventIdOf(await route.forward(json([{ event: "delivered" }, { event: "open" }])));
  const unwanted = acknowledged(await route.ingest(json([{ event: "delivered" }, { event: "click" }])));
  expect((await route.event(unwanted)).filteredDestinationIds).toHaveLength(1);
  await route.reaches(wanted, "success");
  expect((await route.api.post(`/events/${wanted}/replay`, {})).status).toBeLessThan(300);
  await route.expectDelivered([wanted, wanted], json([{ event: "open" }]));
});

describe.concurrent("what counts as a duplicate", () => {
  const secret = "00ff";
  const signedRoute = (source, key = secret) => newRoute({ source, provider_secrets: [key] });

  const fromMeta = (account, value) => {
    const body = {
      object: "whatsapp_business_account",
      entry: [{ id: account, changes: [{ field: "messages", value }] }],
    };
    return json(body, { "x-hub-signature-256": `sha256=${mac(secret, JSON.stringify(body))}` });
  };

  test("WhatsApp: a retry, but not another member's status, or the test message again", async () => {
    const status = (member) =>
      fromMeta("1022", {
        statuses: [{ id: "wamid.1", status: "read", recipient_id: "g", recipient_participant_id: member }],
      });
    const sample = fromMeta("0", { messages: [{ id: "ABGGFlA5Fpa", timestamp: "1504902988" }] });
    const requests = [status("1"), status("2"), status("1"), sample, sample];
    expect(await duplicatesAmong(await signedRoute("meta"), requests)).toEqual([false, false, true, false, false]);
  });

  test("Adyen: a retry, but not a notice that differs only in what is unsigned", async () => {
    const hmacSignature = mac(Buffer.from(secret, "hex"), "psp::::::CHARGEBACK:true", "base64");
    const notice = (eventDate, disputeStatus) => {
      const item = { pspReference: "psp", eventCode: "CHARGEBACK", success: "true", eventDate };
      const additionalData = { hmacSignature, disputeStatus };
      return json({ notificationItems: [{ NotificationRequestItem: { ...item, additionalData } }] });
    };
    const requests = [notice("1", "Pending"), notice("2", "Pending"), notice("1", "Lost"), notice("1", "Pending")];
    expect(await duplicatesAmong(await signedRoute("adyen"), requests)).toEqual([false, false, false, true]);
  });

  test("Paddle: a retry, but not a replay that its owner asked for", async () => {
    const [key, seconds] = ["pdl_ntfset_a", Math.floor(Date.now() / 1000)];
    const notification = (notification_id) => {
      const body = { event_id: "evt_1", notification_id };
      return json(body, { "paddle-signature": `ts=${seconds};h1=${mac(key, `${seconds}:${JSON.stringify(body)}`)}` });
    };
    const requests = ["ntf_1", "ntf_1", "ntf_2"].map(notification);
    expect(await duplicatesAmong(await signedRoute("paddle", key), requests)).toEqual([false, true, false]);
  });

  test("Zoom: a retry with a new tracking id and a new signature", async () => {
    const sample = newSample("zoom");
    const route = await newRoute(sourceFields(sample));
    const retry = sampleEvent(route, sample, "meeting");
    retry.headers["x-zm-trackingid"] = "another";
    const first = sampleEvent(route, sample, "meeting", Date.now() - 300_000);
    expect(await duplicatesAmong(route, [first, retry])).toEqual([false, true]);
  });
});

test.for(["stripe", "svix", "gitlab"])("a resend from %s is counted on the first event", async (source) => {
  const sample = newSample(source);
  const route = await newRoute(sourceFields(sample));
  const send = async (name) => acknowledged(await route.ingest(sampleEvent(route, sample, name)));
  const [id, other] = [await send("resent"), await send("other")];
  await send("resent");
  const once = await route.event(id);
  await send("resent");
  const twice = await route.event(id);
  expect([once.duplicates, twice.duplicates]).toEqual([1, 2]);
  expect(once.lastDuplicateAt > once.receivedAt && twice.lastDuplicateAt > once.lastDuplicateAt).toBe(true);
  expect(await route.event(other)).toMatchObject({ duplicates: 0, lastDuplicateAt: null });
});

test("a Mailgun route's post with an attachment is verified", async () => {
  const route = await newRoute({ source: "mailgun", provider_secrets: ["key"] });
  async function post(signature) {
    const form = new FormData();
    form.append("attachment-1", new Blob([Buffer.alloc(1_500_000, "\r\n--\xff", "latin1")]), "scan.pdf");
    for (const field of Object.entries({ timestamp: "1767225600", token: "t", signature })) form.append(...field);
    const encoded = new Response(form);
    return { headers: Object.fromEntries(encoded.headers), body: Buffer.from(await encoded.arrayBuffer()) };
  }
  expect((await route.ingest(await post(mac("other", "1767225600t")))).status).toBe(401);
  const genuine = await post(mac("key", "1767225600t"));
  const received = await route.forward(genuine);
  expect(received.headers["x-anyhook-verified"]).toBe("true");
  expect(received.body.equals(genuine.body)).toBe(true);
});

test.for(["basic", "postmark"])("%s asks for credentials, and logs only wrong ones as rejected", async (source) => {
  const route = await newRoute({ source, provider_secrets: ["ada:secret"] });
  const challenge = { status: 401, headers: { "www-authenticate": expect.stringMatching(/^Basic realm="/) } };
  expect(await route.ingest(json({}))).toMatchObject(challenge);
  expect(await route.events()).toEqual([]);
  expect(await route.ingest(json({}, { authorization: `Basic ${btoa("ada:guess")}` }))).toMatchObject(challenge);
  await route.forward(json({}, { authorization: `Basic ${btoa("ada:secret")}` }));
  expect((await route.events()).map(({ signatureValid }) => signatureValid).sort()).toEqual([false, true]);
});

test.for(["?place=Val+d'Or", '/a"b/{c}/`d`/^|?e="<f>"&g={h}|[i]', "/%7e/%zz?%=%7E"])(
  "the path and query %s arrive as they were written",
  async (suffix) => {
    const route = await newRoute({ path: "/hooks" });
    const { target } = await route.forward({ suffix });
    // A Worker can only fetch a URL, and that escapes some characters.
    const spelling = (text) => (onWorkers ? decodeURIComponent(text.replace(/%(?![0-9a-f]{2})/gi, "%25")) : text);
    expect(spelling(target)).toBe(spelling(`/hooks${suffix}`));
  },
);

const KEY = Buffer.from("a key whose base64 has ??? and >>>");
test.for([
  ["behind v1,", "svix", `v1,whsec_${KEY.toString("base64")}`, KEY],
  ["in bare base64", "standard-webhooks", KEY.toString("base64"), KEY],
  [
    "in URL-safe base64",
    "standard-webhooks",
    `whsec_${Buffer.alloc(25, 255).toString("base64url")}`,
    Buffer.alloc(25, 255),
  ],
  ["as plain text", "standard-webhooks", "polar_whs_a1", "polar_whs_a1"],
  ["as text that looks like base64", "standard-webhooks", "whsec_abcd1234", "whsec_abcd1234"],
])("a Standard Webhooks secret works %s, and is re-signed with", async ([, source, secret, key]) => {
  const route = await newRoute({ source, provider_secrets: [secret] });
  const signature = (seconds) => `v1,${mac(key, `m.${seconds}.{}`, "base64")}`;
  const seconds = Math.floor(Date.now() / 1000) - 60;
  const signed = {
    "webhook-id": "m",
    "webhook-timestamp": seconds,
    "webhook-signature": `${signature(seconds)}, v1,AAAA`,
  };
  const { headers } = await route.forward(json({}, signed));
  expect(Number(headers["webhook-timestamp"])).toBeGreaterThan(seconds);
  expect(headers["webhook-signature"].split(" ")).toContain(signature(headers["webhook-timestamp"]));
});

test("a dotted path reaches a key that holds dots", async () => {
  const route = await newRoute();
  await route.configure({ match: { "labels.app.kubernetes.io/name": "web" } });
  const labelled = (labels) => json({ labels: { "app.kubernetes.io/name": "web", ...labels } });
  const wanted = acknowledged(await route.ingest(labelled({ app: "other" })));
  acknowledged(await route.ingest(labelled({ app: { kubernetes: { "io/name": "nested" } } })));
  await route.expectDelivered([wanted], labelled({}));
});
