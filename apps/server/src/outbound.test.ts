import { sendTestEvent } from "@anyhook/core";
import { startReceiver } from "@anyhook/testkit";
import { expect, onTestFinished, test } from "vitest";
import { createPublisher } from "./brokers/publisher.ts";
import { createSender } from "./sender.ts";

/** Every name resolves to this machine, where only the test's own servers are asked for. */
const lookup = (_name, { all }, done) => done(null, all ? [{ address: "127.0.0.1", family: 4 }] : "127.0.0.1", 4);

function hostWith(privateDestinations) {
  const settings = { privateDestinations, ingestUrl: "https://hooks.example.com/in" };
  const [sender, brokers] = [createSender(settings, lookup), createPublisher(settings, lookup)];
  onTestFinished(() => Promise.all([sender.close(), brokers.close()]));
  const relay = { settings, publisher: brokers.publish, nowMs: Date.now };
  const usual = { headers: {}, secret: "a secret", retiringSecrets: [] };
  return (kind, config) => sendTestEvent(relay, sender.send, { kind, config: { ...usual, ...config } }, "test", 60);
}

const oauth2At = (token_url) => ({ type: "oauth2", token_url, client_id: "a", client_secret: "b" });

test("a name that resolves to a private address is refused for a token server, a queue, a bucket and a broker", async () => {
  const server = await startReceiver();
  onTestFinished(server.close);
  let connections = 0;
  server.server.on("connection", () => connections++);
  const send = hostWith([`handler.test:${server.port}`]);
  const host = `other.test:${server.port}`;
  const aws = { type: "aws", access_key_id: "a", secret_access_key: "b", region: "us-east-1" };
  for (const [kind, config] of [
    ["http", { url: `http://handler.test:${server.port}/`, auth: oauth2At(`https://${host}/token`) }],
    ["sqs", { url: `https://${host}/1/orders`, auth: aws }],
    ["s3", { url: `https://${host}/bucket`, auth: aws }],
    ["amqp", { url: `amqps://${host}`, auth: { type: "basic", username: "a", password: "b" }, routingKey: "a" }],
  ]) {
    expect((await send(kind, config)).error, kind).toContain("127.0.0.1 is a private or reserved address");
  }
  expect(connections).toBe(0);
});

test("1,000 attempts at once fetch one token", async () => {
  const tokens = await startReceiver((_, response) => void response.end('{"access_token": "the-token"}'));
  const handler = await startReceiver(({ headers }) => (headers.authorization === "Bearer the-token" ? 200 : 401));
  onTestFinished(() => Promise.all([tokens.close(), handler.close()]));
  const send = hostWith(true);
  const outcomes = await Promise.all(
    Array.from({ length: 1000 }, () => send("http", { url: handler.url, auth: oauth2At(tokens.url) })),
  );
  expect(outcomes.filter(({ responseStatus }) => responseStatus !== 200)).toEqual([]);
  expect(tokens.requests).toHaveLength(1);
});
