import { expect, inject } from "vitest";
import { answer, expectError, newAccount, newReceiver, test } from "../helpers.ts";

const onWorkers = inject("host")?.program === "edge";
const auth = { type: "aws", access_key_id: "a", secret_access_key: "b", region: "us-east-1" };

test("each kind reads back as it was written, and refuses what cannot work for it", async () => {
  const [account, { url, port }] = await Promise.all([newAccount({ scale: true }), newReceiver()]);
  const queue = { kind: "sqs", url: `${url}/1/orders`, auth };
  const broker = {
    kind: "amqp",
    url: `amqp://ada:secret@127.0.0.1:${port}/shop`,
    exchange: "events",
    routing_key: "a",
  };
  const ofBrokers = [
    [{ ...broker, url }, "amqps://user:password@host/vhost"],
    [{ ...broker, url: `amqp://127.0.0.1:${port}` }, "user and password"],
    [{ ...broker, url: `${broker.url}?heartbeat=5` }, "no query"],
    [{ ...broker, exchange: "", routing_key: undefined }, "routing_key must name a queue"],
    [{ ...broker, routing_key: "é".repeat(128) }, "255 bytes"],
    [{ ...broker, no_retry_on: "4xx" }, "no_retry_on"],
  ];
  for (const [fields, cause] of [
    [{ ...queue, auth: undefined }, "auth is required when the kind is sqs"],
    [{ ...queue, auth: { type: "basic", username: "a", password: "b" } }, "auth.type must be aws"],
    [{ ...queue, url: "arn:aws:sqs:us-east-1:1:orders" }, "a URL such as https://sqs"],
    [{ ...queue, url }, "must name the queue"],
    [{ ...queue, headers: { a: "b" } }, "headers must be left out"],
    [{ ...queue, exchange: "a" }, "exchange must be left out"],
    [{ kind: "s3", url: "s3://bucket/events", auth }, "a URL such as https://my-bucket"],
    [{ kind: "s3", url: "https://s3.eu-west-1.amazonaws.com", auth }, "must name the bucket"],
    ...(onWorkers ? [[broker, "Cloudflare Workers cannot"]] : ofBrokers),
  ]) {
    expectError(await account.api.post(`${account.appPath}/destinations`, fields), 400, cause);
  }

  const written = [queue, { ...queue, kind: "s3" }, ...(onWorkers ? [] : [broker])];
  const { destinations: _, ...app } = answer(await account.api.patch(account.appPath, { destinations: written })).app;
  const { destinations } = await account.app();
  expect(destinations.map(({ kind }) => kind)).toEqual(written.map(({ kind }) => kind));
  expect(answer(await account.api.patch(account.appPath, { destinations })).app).toEqual({ ...app, destinations });
  if (!onWorkers)
    expect(destinations[2]).toMatchObject({ ...broker, url: broker.url.replace("ada:secret", "********:********") });
});
