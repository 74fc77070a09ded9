import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { mac, type Recipe } from "./sample.ts";

export const TOKEN_LIFE_SECONDS = 60;

const sha256 = (text: string, encoding: "hex" | "base64" | "base64url") =>
  createHash("sha256").update(text).digest(encoding);
const lifeFrom = (seconds: string) => ({ nbf: Number(seconds), exp: Number(seconds) + TOKEN_LIFE_SECONDS });

export function unsignedToken(header: object, claims: object): string {
  return [header, claims].map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
}

export function signedToken(secret: string, claims: object): string {
  const token = unsignedToken({ alg: "HS256", typ: "JWT" }, claims);
  return `${token}.${mac(secret, token, "base64url")}`;
}

/** Senders that put a JWT in a header. */
export const jwtRecipes: Recipe[] = [
  {
    source: "netlify",
    body: ({ id, type }) => ({ id, state: type }),
    headers: ({ secret, body }) => ({
      "x-webhook-signature": signedToken(secret, { iss: "netlify", sha256: sha256(body, "hex") }),
    }),
    eventType: "ready",
    identity: "none",
    detectedAs: "generic",
  },
  {
    source: "fusionauth",
    body: ({ id, type }) => ({ event: { id, type } }),
    headers: ({ secret, body }) => ({
      "x-fusionauth-signature-jwt": signedToken(secret, { request_body_sha256: sha256(body, "base64") }),
    }),
    eventType: "user.create",
    identity: "none",
  },
  {
    source: "qstash",
    body: ({ id, type }) => ({ type, id }),
    headers: ({ secret, url, seconds, body }) => ({
      "upstash-signature": signedToken(secret, {
        ...lifeFrom(seconds),
        iss: "Upstash",
        sub: url,
        body: `${sha256(body, "base64url")}=`,
      }),
    }),
    eventType: "job.due",
    identity: "none",
  },
  {
    source: "livekit",
    body: ({ id, type }) => ({ id, event: type }),
    headers: ({ secret, seconds, body }) => ({
      "content-type": "application/webhook+json",
      authorization: signedToken(secret, { ...lifeFrom(seconds), iss: "sample", sha256: sha256(body, "base64") }),
    }),
    eventType: "room_started",
    identity: "none",
    detectedAs: "generic",
  },
  {
    source: "messagebird",
    body: ({ id, type }) => ({ type, message: { id } }),
    headers: ({ secret, url, seconds, body, id }) => ({
      "messagebird-signature-jwt": signedToken(secret, {
        ...lifeFrom(seconds),
        iss: "MessageBird",
        jti: id,
        url_hash: sha256(url, "hex"),
        payload_hash: sha256(body, "hex"),
      }),
    }),
    eventType: "message.created",
    identity: "none",
  },
];
