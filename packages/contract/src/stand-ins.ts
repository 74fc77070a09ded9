import { GitHubStandIn, GitLabStandIn, PaddleStandIn, StripeStandIn } from "@anyhook/testkit/stand-ins";
import { afterAll } from "vitest";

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
