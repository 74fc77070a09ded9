import { createHash } from "node:crypto";
import { halves, httpDate, iso, mac, type Recipe, randomHex, typed } from "./sample.ts";

const contentfulHeaders: Recipe["headers"] = ({ secret, url, nowMs, body, id, type }) => {
  const signed = {
    "x-contentful-signed-headers": "x-contentful-signed-headers,x-contentful-timestamp,x-contentful-topic",
    "x-contentful-timestamp": String(nowMs),
    "x-contentful-topic": type,
  };
  const { pathname, search } = new URL(url);
  const path = encodeURI(pathname + (search && `?${encodeURIComponent(search.slice(1))}`));
  const lines = [
    "POST",
    path,
    Object.entries(signed)
      .map((pair) => pair.join(":"))
      .join(";"),
    body,
  ];
  return { ...signed, "x-contentful-idempotency-key": id, "x-contentful-signature": mac(secret, lines.join("\n")) };
};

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
    detectedAs: "generic",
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
  {
    source: "sanity",
    body: ({ id }) => ({ _id: id }),
    headers: ({ secret, nowMs, body, id }) => ({
      "sanity-webhook-signature": `t=${nowMs},v1=${mac(secret, `${nowMs}.${body}`, "base64url")}`,
      "idempotency-key": id,
    }),
    eventType: null,
    identity: "unsigned",
  },
  {
    source: "box",
    body: ({ id, type }) => ({ type: "webhook_event", id, trigger: type }),
    headers: ({ secret, nowMs, body }) => ({
      "box-delivery-timestamp": iso(nowMs),
      "box-signature-version": "1",
      "box-signature-algorithm": "HmacSHA256",
      "box-signature-primary": mac(secret, body + iso(nowMs), "base64"),
    }),
    eventType: "FILE.UPLOADED",
    identity: "none",
  },
  {
    source: "orb",
    body: ({ id, type }) => ({ type, id }),
    headers: ({ secret, nowMs, body }) => ({
      "x-orb-signature": `v1=${mac(secret, `v1:${iso(nowMs).replace("Z", "")}:${body}`)}`,
      "x-orb-timestamp": iso(nowMs).replace("Z", ""),
    }),
    eventType: "invoice.issued",
    identity: "signed",
  },
  {
    source: "buildkite",
    body: ({ id, type }) => ({ event: type, build: { id } }),
    headers: ({ secret, seconds, body, type }) => ({
      "x-buildkite-signature": `timestamp=${seconds},signature=${mac(secret, `${seconds}.${body}`)}`,
      "x-buildkite-event": type,
    }),
    eventType: "build.finished",
    identity: "none",
  },
  {
    source: "mux",
    body: ({ id, type }) => ({ type, id }),
    headers: ({ secret, seconds, body }) => ({
      "mux-signature": `t=${seconds},v1=${mac(secret, `${seconds}.${body}`)}`,
    }),
    eventType: "video.asset.ready",
    identity: "none",
  },
  {
    source: "workos",
    body: ({ id, type }) => ({ id, event: type, data: {} }),
    headers: ({ secret, nowMs, body }) => ({ "workos-signature": `t=${nowMs}, v1=${mac(secret, `${nowMs}.${body}`)}` }),
    eventType: "user.created",
    identity: "none",
  },
  {
    source: "recurly",
    body: ({ id, type }) => ({ id, object_type: halves(type)[0], event_type: halves(type)[1] }),
    headers: ({ secret, nowMs, body }) => ({ "recurly-signature": `${nowMs},${mac(secret, `${nowMs}.${body}`)}` }),
    eventType: "account.created",
    identity: "none",
  },
  {
    source: "webflow",
    body: ({ id, type }) => ({ triggerType: type, payload: { id } }),
    headers: ({ secret, nowMs, body }) => ({
      "x-webflow-signature": mac(secret, `${nowMs}:${body}`),
      "x-webflow-timestamp": String(nowMs),
    }),
    eventType: "form_submission",
    identity: "none",
  },
  {
    source: "zendesk",
    body: ({ id, type }) => ({ type, id }),
    headers: ({ secret, nowMs, body }) => ({
      "x-zendesk-webhook-signature": mac(secret, iso(nowMs) + body, "base64"),
      "x-zendesk-webhook-signature-timestamp": iso(nowMs),
    }),
    eventType: "zen:event-type:ticket.created",
    identity: "none",
  },
  {
    source: "revolut",
    body: ({ id, type }) => ({ event: type, data: { id } }),
    headers: ({ secret, nowMs, body }) => ({
      "revolut-signature": `v1=${mac(secret, `v1.${nowMs}.${body}`)}`,
      "revolut-request-timestamp": String(nowMs),
    }),
    eventType: "TransactionStateChanged",
    identity: "none",
  },
  {
    source: "metronome",
    body: ({ id, type }) => ({ type, id }),
    headers: ({ secret, nowMs, body }) => ({
      "metronome-webhook-signature": mac(secret, `${httpDate(nowMs)}\n${body}`),
      "x-metronome-date": httpDate(nowMs),
    }),
    eventType: "invoice.finalized",
    identity: "none",
  },
  {
    source: "cashfree",
    body: ({ id, type }) => ({ type, data: { order: { order_id: id } } }),
    headers: ({ secret, nowMs, body }) => ({
      "x-webhook-signature": mac(secret, nowMs + body, "base64"),
      "x-webhook-timestamp": String(nowMs),
    }),
    eventType: "PAYMENT_SUCCESS_WEBHOOK",
    identity: "none",
    detectedAs: "generic",
  },
  {
    source: "airwallex",
    body: ({ id, type }) => ({ id, name: type }),
    headers: ({ secret, nowMs, body }) => ({ "x-signature": mac(secret, nowMs + body), "x-timestamp": String(nowMs) }),
    eventType: "payment_intent.succeeded",
    identity: "signed",
    detectedAs: "generic",
  },
  {
    source: "duffel",
    body: ({ id, type }) => ({ type, id }),
    headers: ({ secret, seconds, body }) => ({
      "x-duffel-signature": `t=${seconds},v1=${mac(secret, `${seconds}.${body}`)}`,
    }),
    eventType: "order.created",
    identity: "none",
  },
  {
    source: "retell",
    body: ({ id, type }) => ({ event: type, call: { call_id: id } }),
    headers: ({ secret, nowMs, body }) => ({ "x-retell-signature": `v=${nowMs},d=${mac(secret, body + nowMs)}` }),
    eventType: "call_ended",
    identity: "none",
  },
  {
    source: "tailscale",
    body: ({ id, type }) => [{ type, message: id }],
    headers: ({ secret, seconds, body }) => ({
      "tailscale-webhook-signature": `t=${seconds},v1=${mac(secret, `${seconds}.${body}`)}`,
    }),
    eventType: "nodeCreated",
    identity: "none",
  },
  {
    source: "cloudflare-stream",
    body: ({ id, type }) => ({ uid: id, status: { state: type } }),
    headers: ({ secret, seconds, body }) => ({
      "webhook-signature": `time=${seconds},sig1=${mac(secret, `${seconds}.${body}`)}`,
    }),
    eventType: "ready",
    identity: "none",
  },
  {
    source: "ghost",
    body: ({ id, type }) => ({ event: type, post: { current: { id } } }),
    headers: ({ secret, nowMs, body }) => ({ "x-ghost-signature": `sha256=${mac(secret, body + nowMs)}, t=${nowMs}` }),
    eventType: "post.published",
    identity: "none",
  },
  {
    source: "crisp",
    body: ({ id, type }) => ({ event: type, data: { session_id: id } }),
    headers: ({ secret, nowMs, body }) => ({
      "x-crisp-signature": mac(secret, `[${nowMs};${body}]`),
      "x-crisp-request-timestamp": String(nowMs),
    }),
    eventType: "message:send",
    identity: "none",
  },
  {
    source: "customer-io",
    body: ({ id, type }) => ({ event_id: id, object_type: halves(type)[0], metric: halves(type)[1] }),
    headers: ({ secret, seconds, body }) => ({
      "x-cio-signature": mac(secret, `v0:${seconds}:${body}`),
      "x-cio-timestamp": seconds,
    }),
    eventType: "email.delivered",
    identity: "none",
  },
  {
    source: "klaviyo",
    body: ({ id }) => ({ data: [{ external_id: id }] }),
    headers: ({ secret, nowMs, body }) => ({
      "klaviyo-signature": mac(secret, body + httpDate(nowMs)),
      "klaviyo-timestamp": httpDate(nowMs),
    }),
    eventType: null,
    identity: "none",
  },
  {
    source: "knock",
    body: ({ id, type }) => ({ type, data: { id } }),
    headers: ({ secret, nowMs, body }) => ({
      "x-knock-signature": `t=${nowMs},s=${mac(secret, `${nowMs}.${body}`, "base64")}`,
    }),
    eventType: "message.delivered",
    identity: "none",
  },
  {
    source: "front",
    body: ({ id, type }) => ({ type, payload: { id } }),
    headers: ({ secret, nowMs, body }) => ({
      "x-front-signature": mac(secret, `${nowMs}:${body}`, "base64"),
      "x-front-request-timestamp": String(nowMs),
    }),
    eventType: "inbound_received",
    identity: "none",
    handshake: (_, signed) => ({
      request: signed({ type: "sync" }, { "x-front-challenge": "4242" }),
      reply: typed("text/plain", "4242"),
    }),
  },
  {
    source: "persona",
    body: ({ id, type }) => ({ data: { id, attributes: { name: type } } }),
    headers: ({ secret, seconds, body }) => ({
      "persona-signature": `t=${seconds},v1=${mac(secret, `${seconds}.${body}`)}`,
    }),
    eventType: "inquiry.completed",
    identity: "none",
  },
  {
    source: "revenuecat",
    body: ({ id, type }) => ({ api_version: "1.0", event: { id, type } }),
    headers: ({ secret, seconds, body }) => ({
      "x-revenuecat-webhook-signature": `t=${seconds},v1=${mac(secret, `${seconds}.${body}`)}`,
    }),
    eventType: "INITIAL_PURCHASE",
    identity: "signed",
  },
  {
    source: "statsig",
    body: ({ id }) => ({ data: [{ eventName: id }] }),
    headers: ({ secret, nowMs, body }) => ({
      "x-statsig-signature": `v0=${mac(secret, `v0:${nowMs}:${body}`)}`,
      "x-statsig-request-timestamp": String(nowMs),
    }),
    eventType: null,
    identity: "none",
  },
  {
    source: "tiktok",
    body: ({ id, type }) => ({ event: type, user_openid: id }),
    headers: ({ secret, seconds, body }) => ({
      "tiktok-signature": `t=${seconds},s=${mac(secret, `${seconds}.${body}`)}`,
    }),
    eventType: "authorization.removed",
    identity: "none",
  },
  {
    source: "contentful",
    body: ({ id }) => ({ sys: { id } }),
    headers: contentfulHeaders,
    eventType: "ContentManagement.Entry.publish",
    identity: "unsigned",
    secret: () => randomHex() + randomHex(),
  },
  {
    source: "cloudinary",
    body: ({ id, type }) => ({ notification_type: type, public_id: id }),
    headers: ({ secret, seconds, body }) => ({
      "x-cld-timestamp": seconds,
      "x-cld-signature": createHash("sha1")
        .update(body + seconds + secret)
        .digest("hex"),
    }),
    eventType: "upload",
    identity: "none",
  },
  {
    source: "mercado-pago",
    body: ({ id, type }) => ({ type, data: { id } }),
    headers: ({ secret, seconds, id }) => ({
      "x-signature": `ts=${seconds},v1=${mac(secret, `request-id:${id};ts:${seconds};`)}`,
      "x-request-id": id,
    }),
    eventType: "payment",
    identity: "none",
    signs: false,
  },
  {
    source: "moov",
    body: ({ id, type }) => ({ eventID: id, type }),
    headers: ({ secret, nowMs, id }) => ({
      "x-signature": mac(secret, `${iso(nowMs)}|${id}|sample`, "hex", "sha512"),
      "x-timestamp": iso(nowMs),
      "x-nonce": id,
      "x-webhook-id": "sample",
    }),
    eventType: "transfer.updated",
    identity: "none",
    signs: false,
  },
];
