import { Buffer } from "node:buffer";
import { randomBytes } from "node:crypto";
import { type Headers, mac, type Recipe } from "./sample.ts";

const standardSecret = () => `whsec_${randomBytes(24).toString("base64")}`;
const decoded = (secret: string) => Buffer.from(secret.replace(/^whsec_/, ""), "base64");
const asText = (secret: string) => Buffer.from(secret);

function standardHeaders(keyOf: typeof decoded, prefix = "webhook", extra: Headers = {}): Recipe["headers"] {
  return ({ secret, id, seconds, body }) => ({
    [`${prefix}-id`]: id,
    [`${prefix}-timestamp`]: seconds,
    [`${prefix}-signature`]: `v1,${mac(keyOf(secret), `${id}.${seconds}.${body}`, "base64")}`,
    ...extra,
  });
}

function standard(
  source: string,
  prefix: string,
  eventType: string,
  fields: (type: string) => object,
  extra?: Headers,
): Recipe {
  return {
    source,
    secret: standardSecret,
    body: ({ id, type }) => ({ ...fields(type), note: id }),
    headers: standardHeaders(decoded, prefix, extra),
    eventType,
    identity: "signed",
  };
}

/** Senders that follow Standard Webhooks, or nearly. */
export const standardRecipes: Recipe[] = [
  standard("gitlab", "webhook", "push", (type) => ({ object_kind: type }), { "x-gitlab-event": "Push Hook" }),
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
  {
    source: "polar",
    body: ({ id, type }) => ({ type, data: { id } }),
    headers: standardHeaders(asText),
    eventType: "order.paid",
    identity: "signed",
    detectedAs: "standard-webhooks",
  },
  {
    source: "increase",
    body: ({ id, type }) => ({ category: type, id }),
    headers: standardHeaders(asText),
    eventType: "transaction.created",
    identity: "signed",
    detectedAs: "standard-webhooks",
  },
  {
    source: "imagekit",
    body: ({ id, type }) => ({ type, data: { id } }),
    headers: standardHeaders(asText),
    eventType: "video.transformation.ready",
    identity: "signed",
    detectedAs: "standard-webhooks",
  },
  {
    source: "lithic",
    body: ({ id, type }) => ({ event_type: type, id }),
    headers: standardHeaders(decoded),
    eventType: "card.created",
    identity: "signed",
    secret: standardSecret,
    detectedAs: "standard-webhooks",
  },
  {
    source: "dodo-payments",
    body: ({ id, type }) => ({ type, data: { id } }),
    headers: standardHeaders(decoded),
    eventType: "payment.succeeded",
    identity: "signed",
    secret: standardSecret,
    detectedAs: "standard-webhooks",
  },
  {
    source: "anthropic",
    body: ({ id, type }) => ({ id, type: "event", data: { type } }),
    headers: standardHeaders(decoded),
    eventType: "session.status_idled",
    identity: "signed",
    secret: standardSecret,
    detectedAs: "standard-webhooks",
  },
  {
    source: "render",
    body: ({ id, type }) => ({ type, data: { id } }),
    headers: standardHeaders(decoded),
    eventType: "deploy_ended",
    identity: "signed",
    secret: standardSecret,
    detectedAs: "standard-webhooks",
  },
  {
    source: "incident-io",
    body: ({ id, type }) => ({ event_type: type, id }),
    headers: standardHeaders(decoded),
    eventType: "public_incident.incident_created_v2",
    identity: "signed",
    secret: standardSecret,
    detectedAs: "standard-webhooks",
  },
  {
    source: "finch",
    body: ({ id, type }) => ({ event_type: type, company_id: id }),
    headers: ({ secret, seconds, body, id }) => ({
      "finch-event-id": id,
      "finch-timestamp": seconds,
      "finch-signature": `v1,${mac(decoded(secret), `${id}.${seconds}.${body}`, "base64")}`,
    }),
    eventType: "account.updated",
    identity: "signed",
  },
];
