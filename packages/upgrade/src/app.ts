import { createHash, createHmac, randomBytes } from "node:crypto";
import { ADMIN_TOKEN, quickstart, until } from "@anyhook/testkit";
import { expect } from "vitest";

export const ALL_TIME = { from: "2000-01-01", to: "2100-01-01" };

/** The waits double, so a retry comes soon after a quick upgrade, and attempts are still left after a slow one. */
export const DOUBLING_WAITS = [1, 2, 4, 8, 16, 32, 64, 128].map((seconds) => `${seconds}s`);

/** Longer than any wait that a case leaves behind. It only ends a hang. */
const PATIENCE_MS = 150_000;
export const eventually = (what, probe) => until(what, probe, PATIENCE_MS);

/** The body of a call that must succeed. */
export async function ok(call) {
  const { status, body } = await call;
  expect(status, JSON.stringify(body)).toBeLessThan(300);
  return body;
}

/** Part of it compresses, and part is not UTF-8. */
const newBody = () => Buffer.concat([Buffer.from("Grüße\r\n".repeat(50)), Buffer.from([0, 255]), randomBytes(16)]);

const sha256 = (body) => createHash("sha256").update(body).digest("hex");

function expectSignedWith({ headers, body }, secrets) {
  const [time, ...digests] = headers["anyhook-signature"].split(",").map((part) => part.split("=")[1]);
  const digestWith = (secret) => createHmac("sha256", secret).update(`${time}.`).update(body).digest("hex");
  expect(digests.sort()).toEqual(secrets.map(digestWith).sort());
}

/** A destination, and the requests that it has taken. While `down` is set, it answers 503 and takes nothing. */
async function newDestination(deployment, { api, path: appPath }, options) {
  const receiver = await deployment.newReceiver(async (request) => {
    if (destination.down) return 503;
    destination.taken.push(request);
    await destination.beforeAnswering();
    return 200;
  });
  const fields = options.pull ? options : { url: receiver.url, ...options };
  const created = await ok(api.post(`${appPath}/destinations`, fields));
  const { id } = created.added;
  const path = `${appPath}/destinations/${id}`;

  const destination = {
    id,
    path,
    secrets: [created.signing_secret],
    down: false,
    taken: [],
    beforeAnswering() {},
    /** Every request, the refused ones included. */
    requests: receiver.requests,
    change: (changes) => ok(api.patch(path, changes)),
    health: async () => (await ok(api.get(`${appPath}/health`))).destinations.find((each) => each.id === id),

    /** For a pull destination: leases deliveries, and returns their leases. */
    async pull(request = {}) {
      const { deliveries } = await ok(api.post(`${path}/pull`, request));
      for (const { headers, body_base64 } of deliveries) {
        destination.taken.push({
          headers: Object.fromEntries(new Headers(headers)),
          body: Buffer.from(body_base64, "base64"),
        });
      }
      return deliveries.map(({ lease }) => lease);
    },
    async confirm(leases) {
      for (const lease of leases) {
        expect(await ok(api.post(`${path}/results`, { lease, response_status: 200 }))).toMatchObject({
          recorded: true,
        });
      }
    },

    /** Waits until nothing is left to deliver. Exactly these events must have been taken, with their bytes, signed. */
    async expectTaken(events, { inOrder = false } = {}) {
      await eventually(`${events.length} deliveries`, () => destination.taken.length >= events.length);
      await eventually("an empty backlog", async () => (await destination.health()).backlog === 0);
      const arrange = (lines) => (inOrder ? lines : lines.sort());
      const taken = destination.taken.map(({ headers, body }) => `${headers["x-anyhook-event-id"]} ${sha256(body)}`);
      expect(arrange(taken)).toEqual(arrange(events.map(({ id, body }) => `${id} ${sha256(body)}`)));
      for (const request of destination.taken) expectSignedWith(request, destination.secrets);
    },
  };
  return destination;
}

/** A new account on the largest plan, with one app and no destination. */
export async function newApp(deployment, fields = {}) {
  const account = await quickstart(deployment.url, fields, ADMIN_TOKEN);
  const { api } = account;
  const app = {
    ...account,
    path: `/apps/${account.app_slug}`,
    addDestination: (options = {}) => newDestination(deployment, app, options),
    sendOne: async (body = newBody(), headers = {}) => ({
      id: await account.send(body, headers),
      body: Buffer.from(body),
    }),
    /** Sends events one after another. */
    async send(count, headers = {}) {
      const events = [];
      while (events.length < count) events.push(await app.sendOne(undefined, headers));
      return events;
    },
    event: async ({ id }) => (await ok(api.get(`/events/${id}`))).event,
    reaches: (event, status) =>
      eventually(`an event to be ${status}`, () => app.event(event).then((found) => found.status === status && found)),
    startReplay: async (options = {}) => (await ok(api.post(`${app.path}/replay`, { ...ALL_TIME, ...options }))).replay,
    replay: async ({ id }) => (await ok(api.get(`/replays/${id}`))).replay,
    replayEnds: (replay) =>
      eventually("a replay to end", () => app.replay(replay).then((found) => found.status !== "running" && found)),
    usage: () => ok(api.get("/usage")),
  };
  return app;
}
