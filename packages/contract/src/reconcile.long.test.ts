import { rmSync } from "node:fs";
import { ADMIN_TOKEN, commandOf, freshSettings, launch, quickstart, until } from "@anyhook/testkit";
import { verifiedData } from "@anyhook/testkit/verified-data";
import { expect, inject, onTestFinished, test } from "vitest";
import { answer, newReceiver } from "./helpers.ts";
import { newStandIn, TYPES } from "./stand-ins.ts";

const host = inject("host");
/** RECONCILE_EVENTS=1000 is the full run. */
const isFull = Boolean(process.env.RECONCILE_EVENTS);
const EVENTS = Number(process.env.RECONCILE_EVENTS ?? 12);
// A Stripe event counts as in flight for 5 seconds, so the short run leaves it to apps/server/src/reconcile.test.ts.
const PROVIDERS = [...(isFull ? ["stripe"] : []), "github", "paddle"];
const isLogRead = ({ url }) => /events$|deliveries|notifications$/.test(url.pathname);
const isLaterPage = ({ url }) => /after=|cursor=/.test(url.search);

// Workers take long to start three times, so only the full run includes them.
const isLeftOut = !host || (host.program === "edge" && !isFull);

test.skipIf(isLeftOut)("what is sent while the relay is stopped reaches the handler exactly once", async () => {
  const env = await freshSettings(host, { ANYHOOK_SWEEP_INTERVAL: "1s", ANYHOOK_LOG_LEVEL: "debug" });
  let relay = await launch(commandOf(host.program), env);
  let log = "";
  async function stop() {
    // Killing the Workers' launcher would leave workerd running.
    await relay.signal(host.program === "node" ? "SIGKILL" : "SIGTERM");
    log += relay.output();
  }
  onTestFinished(() => relay.signal("SIGTERM").then(() => rmSync(env.ANYHOOK_DATA_DIR, { recursive: true })));

  const senders = await Promise.all(
    PROVIDERS.map(async (name) => {
      const [standIn, handler] = await Promise.all([newStandIn(name), newReceiver()]);
      standIn.mostRowsInPage = Math.ceil(EVENTS / 3);
      const { api, app_slug: app } = await quickstart(relay.url, { destination_url: handler.url }, ADMIN_TOKEN);
      answer(await api.post("/connect", { ...standIn.access, app, reconcile: true }), 201);
      const start = async () => answer(await api.post(`/apps/${app}/reconcile`), 202).job.id;
      const job = async (id) => answer(await api.get(`/jobs/${id}`)).job;
      const ended = (id) =>
        until(`${name}'s job`, () => job(id).then((one) => one.status !== "running" && one), 240_000);
      return { name, standIn, handler, api, app, start, job, ended, reads: 0 };
    }),
  );
  await stop();
  for (const { name, standIn } of senders) {
    for (let id = 0; id < EVENTS; id++) await standIn.emit(TYPES[name], { data: { id }, isListed: id % 50 !== 7 });
    expect(standIn.notices.filter(({ status }) => status === 0)).toHaveLength(EVENTS);
  }

  relay = await launch(commandOf(host.program), env);
  // Each provider asks for a pause, and then the relay dies in the middle of its rounds.
  let isHeld = true;
  const racing = [];
  for (const sender of senders) {
    const { standIn } = sender;
    standIn.intercept = (request) => {
      if (!isLogRead(request)) return undefined;
      sender.reads += 1;
      if (isHeld && isLaterPage(request)) return standIn.slowDown(1);
      // Originals come just as their recoveries are being stored.
      const spacing = Math.ceil(EVENTS / 10) + 3;
      const nearby = standIn.events.filter(({ number }) => !isHeld && (number + sender.reads) % spacing === 0);
      const listed = nearby.filter(({ isListed }) => isListed);
      if (racing.length < 60) racing.push(...listed.slice(0, 3).map((event) => standIn.send(event)));
      return undefined;
    };
  }
  const jobIds = await Promise.all(senders.map(({ start }) => start()));
  for (const [index, { job }] of senders.entries())
    await until("the pause", async () => (await job(jobIds[index])).error?.includes("rate limit"), 240_000);
  // Nothing is in flight to a handler at the kill, which would rightly be sent again.
  for (const { api } of senders)
    await until("the deliveries", async () => answer(await api.get("/events?status=queued")).events.length === 0);
  await stop();
  isHeld = false;
  relay = await launch(commandOf(host.program), env);

  await Promise.all(
    senders.map(async ({ standIn, handler, api, app, start, ended }, index) => {
      const first = await ended(jobIds[index]);
      for (const event of standIn.events) event.isListed = true;
      const second = await ended(await start());
      expect([first.status, second.status]).toEqual(["done", "done"]);
      expect(second.result.recovered).toBeGreaterThan(0);
      await Promise.all(racing);
      await until(
        "every delivery",
        async () => answer(await api.get("/events?status=queued")).events.length === 0,
        240_000,
      );

      const ids = handler.requests.map((request) => verifiedData(standIn, request).id);
      expect(ids.sort((a, b) => a - b)).toEqual(Array.from({ length: EVENTS }, (_, id) => id));
      const marked = handler.requests.filter(({ headers }) => headers["x-anyhook-recovered"]).length;
      expect(answer(await api.get(`/apps/${app}/connection`)).connection.recovered).toBe(marked);
      expect(first.result.recovered + second.result.recovered).toBe(marked);
      expect(log + relay.output()).not.toContain(standIn.key);
    }),
  );
  expect(racing.length).toBeGreaterThan(0);
});
