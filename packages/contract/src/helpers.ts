import { createHmac } from "node:crypto";
import http from "node:http";
import https from "node:https";
import { quickstart, startReceiver, until } from "@anyhook/testkit";
import { afterAll, test as baseTest, expect, inject, vi } from "vitest";

export const relay = inject("relay");
export const JSON_TYPE = { "content-type": "application/json" };
export const ALL_TIME = { from: "2000-01-01", to: "2100-01-01" };

// Every test has its own account and receiver, and mostly waits.
vi.setConfig({ maxConcurrency: 12 });
export const test = baseTest.concurrent;

const receivers = [];
const accountsWithOwnAnswers = [];

afterAll(async () => {
  // A retry left waiting would reach whoever is given the receiver's port next.
  await Promise.all(accountsWithOwnAnswers.map(({ api, appPath }) => api.delete(appPath)));
  await Promise.all(receivers.map((receiver) => receiver.close()));
});

export async function newReceiver(respond?) {
  const receiver = await startReceiver(respond);
  receivers.push(receiver);
  return receiver;
}

/** An account whose app has no destination. `scale: true` puts it on that plan; the rest goes to the quickstart. */
export async function newAccount({ scale = false, ...fields } = {}) {
  const account = await quickstart(relay.url, fields, scale ? relay.adminToken : undefined);
  const { api } = account;
  const appPath = `/apps/${account.app_slug}`;
  const event = async (id) => answer(await api.get(`/events/${id}`)).event;
  const eventWhere = (id, what, holds) =>
    until(`event ${id} ${what}`, () => event(id).then((found) => holds(found) && found));
  return {
    ...account,
    appPath,
    event,
    eventWhere,
    reaches: (id, status) => eventWhere(id, `to be ${status}`, (found) => found.status === status),
    app: async () => answer(await api.get(appPath)).app,
    events: async (query = "") => answer(await api.get(`/events?${query}`)).events,
    addDestination: async (fields) => answer(await api.post(`${appPath}/destinations`, fields), 201),
    ingest: (options = {}) => request(account.inbound_url, options),
  };
}

/** An account whose app forwards to a receiver of its own. */
export async function newRoute({ respond = undefined, path = "", ...fields } = {}) {
  const receiver = await newReceiver(respond);
  const account = await newAccount({ ...fields, destination_url: receiver.url + path });
  if (respond) accountsWithOwnAnswers.push(account);
  const destinationPath = async () => `${account.appPath}/destinations/${(await account.app()).destinations[0].id}`;
  const arrivalOf = (id) =>
    until(`event ${id} to arrive`, () => receiver.requests.find((each) => eventIdOf(each) === id));
  return {
    ...account,
    receiver,
    destinationPath,
    configure: async (fields) => answer(await account.api.patch(await destinationPath(), fields)).destination,
    /** Sends a request that must be acknowledged, and resolves with it as the destination saw it. */
    async forward(options = {}) {
      return arrivalOf(acknowledged(await account.ingest(options)));
    },
    /** A later event goes all the way through first, so that a stray delivery has had its chance to arrive. */
    async expectDelivered(ids, sentinel = {}) {
      const sentinelId = acknowledged(await account.ingest(sentinel));
      await arrivalOf(sentinelId);
      await account.eventWhere(sentinelId, "to be attempted", (event) => event.deliveryAttempts > 0);
      const arrived = () => receiver.requests.map(eventIdOf).filter((id) => id !== sentinelId);
      await until(`${ids.length} deliveries`, () => arrived().length >= ids.length);
      expect(arrived().sort()).toEqual([...ids].sort());
    },
  };
}

/** Unlike fetch, sends `suffix` and the headers as written. A list of `chunks` goes with no declared length. */
export function request(url, { method = "POST", suffix = "", headers = {}, body = "", chunks = undefined } = {}) {
  const { protocol, pathname, search } = new URL(url);
  const bodiless = (method === "GET" || method === "HEAD") && body.length === 0;
  const framing = chunks ? { "transfer-encoding": "chunked" } : { "content-length": Buffer.byteLength(body) };
  const options = {
    method,
    path: pathname + search + suffix,
    headers: { ...(bodiless ? {} : framing), ...headers },
    agent: false,
  };
  return new Promise((resolve, reject) => {
    const outgoing = (protocol === "https:" ? https : http).request(url, options);
    let answered = false;
    // A relay that refuses a body may hang up on the rest of it.
    outgoing.on("error", (error) => answered || reject(error));
    outgoing.on("response", (response) => {
      answered = true;
      response.toArray().then((parts) => {
        const bytes = Buffer.concat(parts);
        const text = bytes.toString();
        const isJson = text && response.headers["content-type"]?.includes("json");
        const { statusCode: status, headers } = response;
        resolve({ status, headers, bytes, text, body: isJson ? JSON.parse(text) : text });
      }, reject);
    });
    const write = () => {
      for (const chunk of chunks ?? [Buffer.from(body)]) outgoing.write(chunk);
      outgoing.end();
    };
    if (headers.expect) outgoing.once("continue", write);
    else write();
  });
}

/** The body of a response that must have this status. */
export function answer(response, status = 200) {
  expect(response.status, JSON.stringify(response.body)).toBe(status);
  return response.body;
}

/** The event id of a response that must be an acknowledgement. */
export function acknowledged(response) {
  answer(response);
  expect(eventIdOf(response)).toBeTruthy();
  return eventIdOf(response);
}

/** Checks the status and the error shape, and that the explanation mentions `cause`. */
export function expectError(response, status, cause = /./) {
  const { error, detail, fix = "", ...rest } = answer(response, status);
  expect(error).toMatch(/^[a-z_]+$/);
  expect(detail).toMatch(/\S/);
  expect(`${detail} ${fix}`).toMatch(cause);
  expect(rest).toEqual({});
}

export const eventIdOf = ({ headers }) => headers["x-anyhook-event-id"];
export const idsOf = (objects) => objects.map(({ id }) => id);
export const attemptsOf = (event) => event.deliveries.flatMap(({ attempts }) => attempts);

/** A receiver's answer that leaves the delivery waiting for longer than any test runs. */
export function comeBackInAnHour(_, response) {
  response.writeHead(503, { "retry-after": "3600" }).end();
}

export function signatureOf({ headers }) {
  expect(headers["anyhook-signature"]).toMatch(/^t=\d+(,v1=[0-9a-f]{64})+$/);
  const [time, ...digests] = headers["anyhook-signature"].split(",").map((part) => part.split("=")[1]);
  return { seconds: Number(time), digests };
}

export function expectSignedWith(received, ...secrets) {
  const { seconds, digests } = signatureOf(received);
  const digestWith = (secret) => createHmac("sha256", secret).update(`${seconds}.`).update(received.body).digest("hex");
  expect(digests.sort()).toEqual(secrets.map(digestWith).sort());
}

/** Sends events one after another, each received in a later millisecond than the last, and returns them in full. */
export async function sendInOrder(account, bodies) {
  const events = [];
  for (const body of bodies) {
    const event = await account.event(await account.send(JSON.stringify(body), JSON_TYPE));
    await until("the next millisecond", () => Date.now() > Date.parse(event.receivedAt) + 1);
    events.push(event);
  }
  return events;
}

/** Maps over many items with only a few requests open at once. */
export async function inBatches(items, each) {
  const results = [];
  for (let start = 0; start < items.length; start += 24) {
    results.push(...(await Promise.all(items.slice(start, start + 24).map(each))));
  }
  return results;
}

/** The quickstart or app fields for a provider's sample. */
export const sourceFields = ({ config }) => ({
  source: config.source,
  provider_secrets: config.secrets,
  provider_options: config.options,
});

/** A sample's request, as options for `ingest`. */
export const asSent = (account, { method, url, headers, body }) => ({
  method,
  suffix: url.slice(account.inbound_url.length),
  headers: Object.fromEntries(headers),
  body: Buffer.from(body),
});

export const sampleEvent = (account, sample, id?, nowMs = Date.now()) =>
  asSent(account, sample.event(account.inbound_url, nowMs, id));
