import { createHmac } from "node:crypto";
import { GitHubStandIn, GitLabStandIn, PaddleStandIn, StripeStandIn } from "@anyhook/testkit/stand-ins";
import Stripe from "stripe";
import { afterAll, expect } from "vitest";

const KINDS = { stripe: StripeStandIn, github: GitHubStandIn, paddle: PaddleStandIn, gitlab: GitLabStandIn };

/** An event type that each provider has. */
export const TYPES = { stripe: "invoice.paid", github: "push", paddle: "customer.created", gitlab: "push" };

const stops = [];
afterAll(() => Promise.all(stops.map((stop) => stop())));

/** A provider's API on a loopback port. */
export async function newStandIn(name) {
  const standIn = new KINDS[name]();
  stops.push(await standIn.listen());
  return standIn;
}

/** Checks the provider's own signature, as a handler that knows nothing of the relay does. Returns the event's data. */
export function verifiedData({ name, hooks: [{ secret }] }, { headers, body }) {
  if (name === "stripe") return Stripe.webhooks.constructEvent(body, headers["stripe-signature"], secret).data.object;
  const digest = (prefix) => createHmac("sha256", secret).update(prefix).update(body).digest("hex");
  if (name === "github") {
    expect(headers["x-hub-signature-256"]).toBe(`sha256=${digest("")}`);
    return JSON.parse(body);
  }
  const [, time] = /^ts=(\d+);/.exec(headers["paddle-signature"]);
  expect(headers["paddle-signature"]).toBe(`ts=${time};h1=${digest(`${time}:`)}`);
  return JSON.parse(body).data;
}
