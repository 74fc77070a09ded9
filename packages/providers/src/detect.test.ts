import { expect, test } from "vitest";
import { INBOUND_URL, judge, NO_SOURCE, NOW_MS, withHeaders } from "./samples/harness.ts";
import { newSample } from "./samples/index.ts";
import { request } from "./samples/sample.ts";

const eventOf = (source) => newSample(source).event(INBOUND_URL, NOW_MS);
const detected = async (event) => (await judge(event, NO_SOURCE)).source;

test.each([
  ["x-signature", "00"],
  ["signature", "00"],
  ["webhook-signature", "00"],
  ["x-webhook-signature", "sha256=00"],
  ["x-hub-signature", "sha256=00"],
  ["x-hmac-signature", "00"],
  ["x-fs-signature", "00"],
  ["x-webhook-secret", "a"],
  ["authorization", "Bearer a"],
  ["x-gitea-event", ""],
])("%s: %s alone names no one", async (name, value) => {
  const headers = { [name]: value, "x-timestamp": "1", "x-request-id": "1", "x-webhook-id": "1" };
  expect(await detected(request("POST", INBOUND_URL, headers, '{"id":"1","event":"a","type":"b"}'))).toBe("generic");
});

test.each([
  ["forgejo", "gitea"],
  ["gitea", "github"],
  ["github", "meta"],
  ["bitbucket", "jira"],
  ["lemonsqueezy", "modern-treasury"],
  ["standard-webhooks", "gocardless"],
  ["stripe", "mux"],
])("%s wins over %s, whichever's headers come first", async (winner, other) => {
  const [wanted, rival] = [eventOf(winner), eventOf(other)];
  const winnersFirst = withHeaders({ ...rival, headers: wanted.headers }, Object.fromEntries(rival.headers));
  expect(await detected(winnersFirst)).toBe(winner);
  expect(await detected(withHeaders(rival, Object.fromEntries(wanted.headers)))).toBe(winner);
});
