import { Buffer } from "node:buffer";
import { randomBytes } from "node:crypto";
import { type Headers, mac, type Recipe, randomHex, typed } from "./sample.ts";

function standard(
  source: string,
  prefix: string,
  eventType: string,
  fields: (type: string) => object,
  extra: Headers = {},
): Recipe {
  return {
    source,
    secret: () => `whsec_${randomBytes(24).toString("base64")}`,
    body: ({ id, type }) => ({ ...fields(type), note: id }),
    headers({ secret, id, seconds, body }) {
      const key = Buffer.from(secret.replace(/^whsec_/, ""), "base64");
      return {
        [`${prefix}-id`]: id,
        [`${prefix}-timestamp`]: seconds,
        [`${prefix}-signature`]: `v1,${mac(key, `${id}.${seconds}.${body}`, "base64")}`,
        ...extra,
      };
    },
    eventType,
    identity: "signed",
  };
}

/** Senders whose HMAC covers a time in a header, which are the ones that can be re-signed. */
export const timedHmacRecipes: Recipe[] = [
  {
    source: "stripe",
    secret: () => `whsec_${randomHex()}`,
    body: ({ id, type, seconds }) => ({
      id,
      object: "event",
      type,
      created: Number(seconds),
      livemode: false,
      data: { object: { id: "sample" } },
    }),
    headers: ({ secret, seconds, body }) => ({
      "stripe-signature": `t=${seconds},v1=${mac(secret, `${seconds}.${body}`)}`,
    }),
    eventType: "invoice.paid",
    identity: "signed",
  },
  {
    source: "paddle",
    secret: () => `pdl_ntfset_${randomHex()}`,
    body: ({ id, type }) => ({ event_id: id, event_type: type }),
    headers: ({ secret, seconds, body }) => ({
      "paddle-signature": `ts=${seconds};h1=${mac(secret, `${seconds}:${body}`)}`,
    }),
    eventType: "transaction.completed",
    identity: "signed",
  },
  {
    source: "elevenlabs",
    body: ({ id, type }) => ({ type, data: { conversation_id: id } }),
    headers: ({ secret, seconds, body }) => ({
      "elevenlabs-signature": `t=${seconds},v0=${mac(secret, `${seconds}.${body}`)}`,
    }),
    eventType: "post_call_transcription",
    identity: "signed",
  },
  {
    source: "calendly",
    body: ({ id, type }) => ({ event: type, payload: { name: id } }),
    headers: ({ secret, seconds, body }) => ({
      "calendly-webhook-signature": `t=${seconds},v1=${mac(secret, `${seconds}.${body}`)}`,
    }),
    eventType: "invitee.created",
    identity: "signed",
  },
  {
    source: "slack",
    body: ({ id, type }) => ({ type: "event_callback", event_id: id, event: { type } }),
    headers: ({ secret, seconds, body }) => ({
      "x-slack-request-timestamp": seconds,
      "x-slack-signature": `v0=${mac(secret, `v0:${seconds}:${body}`)}`,
    }),
    eventType: "app_mention",
    identity: "signed",
    handshake: (_, signed) => ({
      request: signed({ type: "url_verification", challenge: "4242" }),
      reply: typed("application/json", '{"challenge":"4242"}'),
    }),
  },
  {
    source: "zoom",
    body: ({ id, type }) => ({ event: type, payload: { object: { uuid: id } } }),
    headers: ({ secret, seconds, body, id }) => ({
      "x-zm-request-timestamp": seconds,
      "x-zm-signature": `v0=${mac(secret, `v0:${seconds}:${body}`)}`,
      "x-zm-trackingid": id,
    }),
    eventType: "meeting.started",
    identity: "signed",
    handshake: ({ secret }, signed) => ({
      request: signed({ event: "endpoint.url_validation", payload: { plainToken: "4242" } }),
      reply: typed("application/json", JSON.stringify({ plainToken: "4242", encryptedToken: mac(secret, "4242") })),
    }),
  },
  {
    source: "twitch",
    body: ({ id, type }) => ({ subscription: { type }, event: { user_name: id } }),
    headers({ secret, nowMs, body, id }) {
      const time = new Date(nowMs).toISOString().replace("Z", "000001Z");
      return {
        "twitch-eventsub-message-id": id,
        "twitch-eventsub-message-timestamp": time,
        "twitch-eventsub-message-type": "notification",
        "twitch-eventsub-message-signature": `sha256=${mac(secret, id + time + body)}`,
      };
    },
    eventType: "channel.follow",
    identity: "signed",
    handshake: (_, signed) => ({
      request: signed({ challenge: "4242" }, { "twitch-eventsub-message-type": "webhook_callback_verification" }),
      reply: typed("text/plain", "4242"),
    }),
  },
  {
    source: "hubspot",
    body: ({ id, type }) => [{ eventId: 1, subscriptionType: type, attemptNumber: 0, sourceId: id }],
    headers: ({ secret, url, nowMs, body }) => ({
      "x-hubspot-request-timestamp": String(nowMs),
      "x-hubspot-signature-v3": mac(secret, `POST${url}${body}${nowMs}`, "base64"),
    }),
    eventType: "contact.creation",
    identity: "signed",
  },
  {
    source: "hmac",
    options: { header: "X-Acme-Signature", prefix: "sha512=", algorithm: "sha512", timestamp_header: "X-Acme-Time" },
    body: ({ id }) => ({ type: "thing.made", id }),
    headers: ({ secret, seconds, body, id }) => ({
      "x-acme-time": seconds,
      "x-acme-signature": `sha512=${mac(secret, `${seconds}.${body}`, "hex", "sha512")}`,
      "idempotency-key": id,
    }),
    eventType: "thing.made",
    identity: "unsigned",
    reply: null,
  },
  standard("standard-webhooks", "webhook", "thing.made", (type) => ({ type })),
  standard("svix", "svix", "thing.made", (type) => ({ type })),
  standard("clerk", "svix", "user.created", (type) => ({ object: "event", type, data: {} })),
  standard("resend", "svix", "email.sent", (type) => ({ type, data: { email_id: "an-email" } })),
  standard("openai", "webhook", "batch.completed", (type) => ({ object: "event", type }), {
    "user-agent": "OpenAI/1.0",
  }),
  standard("replicate", "webhook", "succeeded", (status) => ({
    status,
    urls: { get: "https://api.replicate.com/v1/predictions/sample" },
  })),
  standard("gitlab", "webhook", "push", (type) => ({ object_kind: type }), { "x-gitlab-event": "Push Hook" }),
];
