import { Buffer } from "node:buffer";
import { generateKeyPairSync, type KeyObject, sign } from "node:crypto";
import { iso, type Recipe, typed } from "./sample.ts";

const privateKeys = new Map<string, KeyObject>();

function ed25519Secret(encoding: "hex" | "base64" = "hex"): string {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const secret = publicKey.export({ type: "spki", format: "der" }).subarray(-32).toString(encoding);
  privateKeys.set(secret, privateKey);
  return secret;
}

function ecdsaSecret(): string {
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const secret = publicKey.export({ type: "spki", format: "der" }).toString("base64");
  privateKeys.set(secret, privateKey);
  return secret;
}

/** Short, because a key of real size takes a good part of a second to make. */
function rsaSecret(): string {
  const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 1024 });
  const secret = publicKey.export({ type: "spki", format: "pem" }).toString().trim();
  privateKeys.set(secret, privateKey);
  return secret;
}

function signAs(secret: string, hash: string | null, text: string): Buffer {
  const privateKey = privateKeys.get(secret);
  if (!privateKey) throw new Error("No sample made this public key.");
  return sign(hash, Buffer.from(text), privateKey);
}

const discordHeaders: Recipe["headers"] = ({ secret, seconds, body }) => ({
  "x-signature-timestamp": seconds,
  "x-signature-ed25519": signAs(secret, null, seconds + body).toString("hex"),
});

const NO_CONTENT = { status: 204, headers: { "content-type": "application/json" } };

/** Senders whose public key is the app's secret. */
export const publicKeyRecipes: Recipe[] = [
  {
    source: "discord",
    secret: ed25519Secret,
    body: ({ id }) => ({ id, type: 2, data: { name: "roll" } }),
    headers: discordHeaders,
    eventType: "roll",
    identity: "signed",
    reply: typed("application/json", '{"type":5}'),
    handshake: (_, signed) => ({ request: signed({ type: 1 }), reply: typed("application/json", '{"type":1}') }),
  },
  {
    source: "discord-events",
    secret: ed25519Secret,
    body: ({ id }) => ({ version: 1, type: 1, event: { type: "ENTITLEMENT_CREATE", data: { id } } }),
    headers: discordHeaders,
    eventType: "ENTITLEMENT_CREATE",
    identity: "none",
    reply: NO_CONTENT,
    handshake: (_, signed) => ({ request: signed({ version: 1, type: 0 }), reply: NO_CONTENT }),
  },
  {
    source: "sendgrid",
    secret: ecdsaSecret,
    body: ({ id }) => `${JSON.stringify([{ event: "delivered", sg_event_id: id }])}\r\n`,
    headers: ({ secret, seconds, body }) => ({
      "x-twilio-email-event-webhook-timestamp": seconds,
      "x-twilio-email-event-webhook-signature": signAs(secret, "sha256", seconds + body).toString("base64"),
    }),
    eventType: "delivered",
    identity: "signed",
  },
  {
    source: "wise",
    body: ({ id, type }) => ({ subscription_id: "sample", event_type: type, data: { resource: { id } } }),
    headers: ({ secret, body }) => ({ "x-signature-sha256": signAs(secret, "sha256", body).toString("base64") }),
    eventType: "transfers#state-change",
    identity: "none",
    secret: rsaSecret,
  },
  {
    source: "telnyx",
    body: ({ id, type }) => ({ data: { id, event_type: type } }),
    headers: ({ secret, seconds, body }) => ({
      "telnyx-timestamp": seconds,
      "telnyx-signature-ed25519": signAs(secret, null, `${seconds}|${body}`).toString("base64"),
    }),
    eventType: "message.received",
    identity: "none",
    secret: () => ed25519Secret("base64"),
  },
  {
    source: "kick",
    body: ({ id }) => ({ message_id: id }),
    headers: ({ secret, nowMs, body, id, type }) => ({
      "kick-event-message-id": id,
      "kick-event-message-timestamp": iso(nowMs),
      "kick-event-type": type,
      "kick-event-signature": signAs(secret, "sha256", `${id}.${iso(nowMs)}.${body}`).toString("base64"),
    }),
    eventType: "chat.message.sent",
    identity: "signed",
    secret: rsaSecret,
  },
];
