import { strictEqual } from "node:assert";
import Stripe from "stripe";
import type { Received } from "../receiver.ts";
import { hmacHex, type StandIn } from "./stand-in.ts";

/** Checks the provider's own signature, as a handler that knows nothing of the relay does. Returns the event's data. */
export function verifiedData({ name, hooks }: StandIn, { headers, body }: Received, atMs = Date.now()): unknown {
  const secret = `${hooks[0]?.secret}`;
  if (name === "stripe") {
    const signature = `${headers["stripe-signature"]}`;
    return Stripe.webhooks.constructEvent(body, signature, secret, undefined, undefined, atMs).data.object;
  }
  if (name === "github") {
    strictEqual(headers["x-hub-signature-256"], `sha256=${hmacHex(secret, `${body}`)}`);
    return JSON.parse(`${body}`);
  }
  const time = /^ts=(\d+);/.exec(`${headers["paddle-signature"]}`)?.[1];
  strictEqual(headers["paddle-signature"], `ts=${time};h1=${hmacHex(secret, `${time}:${body}`)}`);
  return JSON.parse(`${body}`).data;
}
