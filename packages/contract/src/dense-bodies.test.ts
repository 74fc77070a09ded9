import { quickstart, startRelay, until } from "@anyhook/testkit";
import { expect, inject, test } from "vitest";
import { acknowledged, answer, expectError, JSON_TYPE, newAccount, newReceiver, request } from "./helpers.ts";

const host = inject("host");
const SIZE = (host?.program === "edge" ? 5 : 25) * 2 ** 20 - 100;

const emptyObjects = (fields) => `{"d":[${"{},".repeat(SIZE / 3)}{}],${fields}}`;
const nestedArrays = (fields) => `{"d":${"[".repeat(SIZE / 2)}${"]".repeat(SIZE / 2)},${fields}}`;

// Building either body would take four times this heap.
test.skipIf(!host)("the densest bodies are matched and ordered in a small heap", async ({ onTestFinished }) => {
  const relay = await startRelay(host, { NODE_OPTIONS: "--max-old-space-size=256" });
  onTestFinished(relay.remove);
  // It holds the first event back for an hour, and so whatever shares its order key.
  const receiver = await newReceiver((received, response) =>
    response
      .writeHead(received.body.length < 100 && received.body.includes("first") ? 503 : 200, { "retry-after": "3600" })
      .end(),
  );
  const account = await quickstart(relay.url, { destination_url: receiver.url });
  const appPath = `/apps/${account.app_slug}`;
  const [{ id }] = answer(await account.api.get(appPath)).app.destinations;
  answer(await account.api.patch(`${appPath}/destinations/${id}`, { match: { live: true }, order_key: "id" }));
  const send = async (body) => acknowledged(await request(account.inbound_url, { body, headers: JSON_TYPE }));
  const eventOf = async (eventId) => answer(await account.api.get(`/events/${eventId}`)).event;

  await send('{"type":"first","live":true,"id":12345678901234567890}');
  const behind = await send(emptyObjects('"type":"a","live":true,"id":12345678901234567890'));
  const free = await send(nestedArrays('"type":"b","live":true,"id":12345678901234567891'));
  const filtered = await send(emptyObjects('"type":"c","live":false'));

  await until("the event with another key to be delivered", async () => (await eventOf(free)).status === "success");
  expect(await eventOf(behind)).toMatchObject({ eventType: "a", deliveryAttempts: 0, filteredDestinationIds: [] });
  expect(await eventOf(filtered)).toMatchObject({ eventType: "c", filteredDestinationIds: [id] });

  const stripe = await quickstart(relay.url, { source: "stripe", provider_secrets: ["whsec_a"] });
  expect((await request(stripe.inbound_url, { body: "[".repeat(SIZE) })).status).toBe(401);
});

test.for([
  [`{"name":[${"{},".repeat(300_000)}{}]}`, /more than 100000 keys and values/],
  [`{"name":${"[".repeat(50_000)}${"]".repeat(50_000)}}`, /nested more than 64 deep/],
])("the API refuses a body that is too dense to build (%#)", async ([body, cause]) => {
  const account = await newAccount();
  const headers = { authorization: `Bearer ${account.api_key}` };
  expectError(await request(`${inject("relay").url}/api/v1/apps`, { body, headers }), 400, cause);
});
