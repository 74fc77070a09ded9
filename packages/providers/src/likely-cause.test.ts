import { expect, test } from "vitest";
import { INBOUND_URL, judge, NOW_MS, withHeaders } from "./samples/harness.ts";
import { newSample } from "./samples/index.ts";

const eventOf = (source) => newSample(source).event(INBOUND_URL, NOW_MS);
const reasonFor = async (event, config) => (await judge(event, config)).reason;

test.each([
  ["stripe", "github"],
  ["github", "gitea"],
  ["gocardless", "standard-webhooks"],
  ["clickup", "lemonsqueezy"],
  ["hmac", "sentry"],
])("an app for %s is told that a request is from %s", async (source, sender) => {
  expect(await reasonFor(eventOf(sender), newSample(source).config)).toMatch(
    new RegExp(`^The request looks like .* "${sender}"\\.`),
  );
});

test("senders that sign alike are not told apart", async () => {
  expect(await reasonFor(eventOf("resend"), newSample("svix").config)).toMatch(/^No secret matches/);
});

test.each([
  ['"hunter2"', "is in quotes"],
  ["$GITHUB_SECRET", "looks like the name of a variable"],
  ["GITHUB_SECRET=hunter2", "begins with the name of a variable"],
  ["hunt********", "looks masked"],
  ["https://relay.example/in", "is a URL"],
  ["ghp_hunter2", "looks like an API token"],
])("the secret %s is described, and not shown", async (secret, hint) => {
  const reason = await reasonFor(eventOf("github"), { source: "github", secrets: ["plain", secret], options: {} });
  expect(reason).toContain(`provider_secrets[1] ${hint}`);
  expect(reason).not.toContain(secret);
});

test.each(["square", "trello", "twilio", "hubspot", "plivo", "qstash", "messagebird"])(
  "%s is told which URL the sender signed",
  async (source) => {
    const { event, config } = newSample(source);
    for (const signed of [
      "http://relay.example/in/account/app?tenant=7",
      "https://relay.example/in/account/app/?tenant=7",
      "https://relay.example/in/account/app",
      "https://hooks.example/in/account/app?tenant=7",
    ]) {
      const arrived = withHeaders({ ...event(signed, NOW_MS), url: INBOUND_URL }, { host: "hooks.example" });
      expect(await reasonFor(arrived, config)).toContain(`The secret is right, but the sender signed ${signed}. `);
      expect(await reasonFor(arrived, newSample(source).config)).not.toContain("secret is right");
    }
  },
);
