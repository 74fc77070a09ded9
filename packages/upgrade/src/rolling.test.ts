// The previous release keeps working on Postgres while today's code migrates it, and then beside today's code.
import { join } from "node:path";
import { openSession } from "@anyhook/db/drivers/postgres";
import { ADMIN_TOKEN, apiClient, commandOf, freePort } from "@anyhook/testkit";
import { expect, inject, test } from "vitest";
import { eventually, newApp, ok } from "./app.ts";
import { expectCleanLog, newDeployment, whenReady } from "./deployment.ts";

const previousRelease = inject("previousRelease");
const postgresUrl = inject("postgresUrl");

/** Takes an app through its whole life: ingest, a retry, pulling, edits, a replay, deletion and pruning. */
async function useAnApp(deployment) {
  const app = await newApp(deployment);
  const plain = await app.addDestination();
  const ordered = await app.addDestination({ order_key: "*", retry_schedule: ["1h"] });
  const pulled = await app.addDestination({ pull: true });
  ordered.down = true;
  const events = await app.send(3);
  await plain.expectTaken(events);
  await pulled.confirm(await pulled.pull());
  await pulled.expectTaken(events, { inOrder: true });
  await app.reaches(events[0], "retrying");

  ordered.down = false;
  await ok(app.api.patch(app.path, { retention_days: 1 }));
  await plain.change({ max_concurrency: 2 });
  await ok(app.api.delete(pulled.path));
  const replay = await app.startReplay();
  await ordered.expectTaken(events, { inOrder: true });
  await plain.expectTaken([...events, ...events]);
  expect(await app.replayEnds(replay)).toMatchObject({ status: "done", total: 3, delivered: 3 });

  await ok(app.api.delete(`/events/${events[0].id}`));
  await ok(app.api.delete(app.path));
  await eventually("the app's events to be erased", async () => (await app.usage()).stored_bytes === 0);
  await ok(app.api.delete("/account"));
}

/** Repeats `work` until `done` settles, so that it overlaps all of it. */
async function repeatDuring(done, work) {
  let over = false;
  done.finally(() => (over = true)).catch(() => {});
  while (!over) await work();
}

/** Returns a function that lets go of them. */
async function holdTablesAsABackupDoes(url) {
  const backup = await openSession(url, 60_000);
  await backup.query("begin; lock table events, deliveries in access share mode");
  return backup.close;
}

async function expectToBeMigrating({ url }, key) {
  const refusal = { error: "unavailable", detail: "The relay's database is being migrated." };
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  expect(await (await fetch(`${url}/readyz`)).json()).toMatchObject(refusal);
  expect((await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } })).status).toBe(200);
  expect(await apiClient(url, key).get("/apps")).toMatchObject({ status: 503, body: refusal });
}

/** The previous release would take any key that it knows for a lasting one, and any member for an owner. */
async function expectNoNewRights(deployment, todayUrl) {
  const app = await newApp({ ...deployment, url: todayUrl });
  const statuses = (key, headers = {}) =>
    Promise.all(
      [todayUrl, deployment.url].map(
        async (url) => (await apiClient(url, key).call("GET", "/apps", undefined, headers)).status,
      ),
    );
  const keyWith = async (fields) => (await ok(app.api.post("/api-keys", fields))).api_key;
  expect(await statuses(await keyWith({ scope: "write" }))).toEqual([200, 200]);
  const limits = [{ scope: "monitor" }, { scope: "read", apps: [app.app_slug] }, { expires_at: "2100-01-01" }];
  for (const fields of limits) expect(await statuses(await keyWith(fields))).toEqual([200, 401]);

  async function join(email) {
    const body = JSON.stringify({ email, password: "correct horse" });
    const response = await fetch(`${todayUrl}/api/auth/sign-up/email`, { method: "POST", body });
    const session = { cookie: response.headers.getSetCookie()[0].split(";")[0] };
    const token = (await ok(app.api.post("/invitations", { role: "owner" }))).invite_url.split("/").pop();
    await ok(apiClient(todayUrl).call("POST", `/invitations/${token}/accept`, undefined, session));
    return { session, id: (await response.json()).user.id };
  }
  const [first, second] = [await join("ada@example.com"), await join("ben@example.com")];
  await ok(app.api.patch(`/members/${first.id}`, { role: "read" }));
  expect(await statuses(undefined, first.session)).toEqual([200, 404]);
  expect(await statuses(undefined, second.session)).toEqual([200, 200]);
}

/** Destinations with options that the previous release would ignore, and an event that waits for them. */
async function withNewOptions(deployment, todayUrl) {
  const app = await newApp(deployment);
  const oldApi = app.api;
  app.api = apiClient(todayUrl, app.api_key);
  const options = [
    { auth: { type: "basic", username: "ada", password: "secret" } },
    { signature: "standard-webhooks" },
    { no_retry_on: "4xx" },
    { forward_path: false },
    { delay: "1s" },
  ];
  const destinations = [];
  for (const fields of options) destinations.push(await app.addDestination(fields));
  const plain = await app.addDestination();
  const bucket = await deployment.newReceiver();
  const auth = { type: "aws", access_key_id: "a", secret_access_key: "b", region: "auto" };
  await ok(app.api.post(`${app.path}/destinations`, { kind: "s3", url: bucket.url, auth }));
  const events = [];
  return {
    /** Only the previous release has the delivery role. */
    async expectLeftAlone() {
      await ok(oldApi.patch(app.path, { name: "Renamed by the previous release" }));
      events.push(...(await app.send(1)));
      await plain.expectTaken(events);
      await eventually("the delay to end", async () =>
        (await ok(app.api.get(`/events/${events[0].id}`))).event.deliveries.every(
          ({ waitingFor }) => waitingFor?.reason !== "delay",
        ),
      );
      // A replay goes through a claim, so by its end the previous release has looked at what is due.
      await ok(app.api.post(`/events/${events[0].id}/replay`, { destination_id: plain.id }));
      await plain.expectTaken([...events, ...events]);
      expect([bucket, ...destinations].flatMap(({ requests }) => requests)).toEqual([]);
    },
    async expectDelivered() {
      for (const destination of destinations) await destination.expectTaken(events);
      expect(await bucket.received(1)).toMatchObject([{ method: "PUT", body: events[0].body }]);
      expect(destinations[0].taken[0].headers.authorization).toBe(`Basic ${btoa("ada:secret")}`);
    },
    editWithPreviousRelease: () => oldApi.patch(destinations[0].path, { timeout_s: 5 }),
  };
}

/**
 * The previous release knows no scripts, so it must not send such a destination's events.
 * Returns a check to make once today's code delivers.
 */
async function holdBackScripted(deployment, todayUrl) {
  const app = await newApp(deployment);
  const [plain, scripted, pulled] = [
    await app.addDestination(),
    await app.addDestination(),
    await app.addDestination({ pull: true }),
  ];
  const transform = { code: 'addHandler("transform", (request) => ({ ...request, body: "changed" }))' };
  for (const { path } of [scripted, pulled]) await ok(apiClient(todayUrl, app.api_key).patch(path, { transform }));

  const events = [await app.sendOne("private"), await app.sendOne("private")];
  await plain.expectTaken(events);
  expect([scripted.requests, await pulled.pull()]).toEqual([[], []]);
  return () => scripted.expectTaken(events.map(({ id }) => ({ id, body: "changed" })));
}

/** The previous release stores a batch whole, but keeps the option through an edit and delivers the items of others. */
async function expectBatchesKept(deployment, todayUrl) {
  const app = await newApp({ ...deployment, url: todayUrl });
  const destination = await app.addDestination({ order_key: "*" });
  await ok(app.api.patch(app.path, { split: true }));
  await ok(apiClient(deployment.url, app.api_key).patch(app.path, { name: "renamed" }));
  for (const url of [deployment.url, todayUrl]) {
    const response = await fetch(url + new URL(app.inbound_url).pathname, { method: "POST", body: "[1, 2]" });
    expect(response.status).toBe(200);
  }
  await eventually("the batches", () => destination.taken.length >= 3);
  expect(destination.taken.map(({ body }) => `${body}`)).toEqual(["[1, 2]", "1", "2"]);
}

test.skipIf(!previousRelease || !postgresUrl)("a rolling upgrade", async ({ onTestFinished }) => {
  const deployment = await newDeployment({ program: "node", postgresUrl });
  onTestFinished(deployment.remove);
  const launchAnother = async (command, directory) =>
    deployment.launch(command, {
      PORT: `${await freePort()}`,
      ANYHOOK_DATA_DIR: join(deployment.env.ANYHOOK_DATA_DIR, directory),
    });
  const old = await deployment.start(previousRelease);
  const stream = await newApp(deployment);
  const plain = await stream.addDestination();
  const ordered = await stream.addDestination({ order_key: "*" });
  const sent = [];
  /** The next event waits for the last to arrive, so that a slow machine builds no backlog. */
  async function sendNext() {
    sent.push(await stream.sendOne());
    await eventually("the stream", () => ordered.taken.length >= sent.length);
  }
  async function underLoad(step) {
    await Promise.all([repeatDuring(step, sendNext), repeatDuring(step, () => useAnApp(deployment)), step]);
    return step;
  }

  // Its connections now hold plans that were made for the old tables.
  await useAnApp(deployment);

  const early = await newApp(deployment);
  const earlyDestination = await early.addDestination();
  const replaced = await launchAnother(previousRelease, "kept");
  expect(await replaced.signal("SIGTERM")).toBe(0);

  // A backup holds up the migration. A process with no delivery role then finishes it, and leaves the work to the previous release.
  const endBackup = await holdTablesAsABackupDoes(deployment.env.DATABASE_URL);
  const [stopped, migrator] = await Promise.all([
    launchAnother(commandOf("node"), "new"),
    launchAnother(commandOf("node", "--role", "ingest,api"), "kept"),
  ]);
  for (const relay of [stopped, migrator]) await expectToBeMigrating(relay, stream.api_key);
  const post = ({ url }) => fetch(url + new URL(early.inbound_url).pathname, { method: "POST", body: "early" });
  const [refused, spooled] = [await post(stopped), await post(migrator)];
  expect([refused.status, spooled.status]).toEqual([503, 200]);
  expect(await stopped.signal("SIGTERM")).toBe(0);
  await sendNext();
  await endBackup();
  await underLoad(whenReady(migrator));
  await earlyDestination.expectTaken([{ id: (await spooled.json()).id, body: "early" }]);
  await underLoad(useAnApp(deployment));
  const expectScripted = await holdBackScripted(deployment, migrator.url);
  await expectBatchesKept(deployment, migrator.url);

  const newOptions = await withNewOptions(deployment, migrator.url);
  await newOptions.expectLeftAlone();

  // Both releases now share the work, whichever of them was asked for it.
  const today = await launchAnother(commandOf("node"), "new").then(whenReady);
  await underLoad(useAnApp({ ...deployment, url: today.url }));
  await expectNoNewRights(deployment, today.url);
  await newOptions.expectDelivered();
  await expectScripted();

  // The previous release can also start on the migrated database, and work there alone.
  for (const relay of [old, today]) expect(await relay.signal("SIGTERM")).toBe(0);
  const restarted = await deployment.start(previousRelease);
  await Promise.all([sendNext(), useAnApp(deployment)]);

  await plain.expectTaken(sent);
  await ordered.expectTaken(sent, { inOrder: true });
  for (const relay of [old, stopped, migrator, today, restarted]) expectCleanLog(relay);
  // Last, as it logs an error.
  expect((await newOptions.editWithPreviousRelease()).status).toBeGreaterThanOrEqual(500);
});
