import { expect } from "vitest";
import {
  acknowledged,
  answer,
  expectError,
  expectSignedWith,
  idsOf,
  newAccount,
  newReceiver,
  newRoute,
  request,
  test,
} from "./helpers.ts";

const listApps = async ({ api }) => answer(await api.get("/apps")).apps;
const createApp = async ({ api }, fields) => answer(await api.post("/apps", fields), 201).app;

test("a new app shows each signing secret once, and relays with it", async () => {
  const [account, receiver] = await Promise.all([newAccount(), newReceiver()]);
  const url = `${receiver.url}/hooks`;
  const created = await createApp(account, { name: "Shop", destinations: [{ url, timeout_s: 10 }] });
  const { signing_secret, ...destination } = created.destinations[0];
  expect(created).toMatchObject({
    id: expect.any(String),
    slug: "shop",
    name: "Shop",
    source: null,
    inboundUrl: account.inbound_url.replace(/[^/]+$/, "shop"),
    previousSlugs: [],
    createdAt: expect.stringMatching(/^\d{4}-\d\d-\d\dT/),
    warnings: expect.any(Array),
    destinations: [{ url, timeout_s: 10, has_signing_secret: true, signing_secret_hint: expect.any(String) }],
  });

  const { app } = answer(await account.api.get("/apps/shop"));
  expect(app).toEqual({ ...created, destinations: [destination] });
  const apps = await listApps(account);
  expect(apps).toHaveLength(2);
  expect(apps).toContainEqual(app);
  expect(JSON.stringify(apps)).not.toContain(signing_secret);

  acknowledged(await request(app.inboundUrl));
  expectSignedWith((await receiver.received(1))[0], signing_secret);
});

test("any name gives a usable slug of its own, and reads back as written", async () => {
  const account = await newAccount({ scale: true });
  const names = ["注文", "支払い", "Shop", "shop", "Shop!", "../..", "<script>=cmd()", "x".repeat(200)];
  const apps = [];
  for (const name of names) apps.push(await createApp(account, { name }));
  expect(apps.map(({ name }) => name)).toEqual(names);
  expect(new Set(apps.map(({ slug }) => slug)).size).toBe(names.length);
  for (const { slug, inboundUrl } of apps) {
    expect(slug).toMatch(/^[a-z0-9][a-z0-9-]*$/);
    expect((await account.event(acknowledged(await request(inboundUrl)))).appSlug).toBe(slug);
  }
});

test("apps created at once under one name all get a slug", async () => {
  const account = await newAccount({ scale: true });
  const apps = await Promise.all(Array.from({ length: 6 }, () => createApp(account, { name: "shop" })));
  expect(new Set(apps.map(({ slug }) => slug)).size).toBe(6);
});

test("old slugs keep routing, and no new app takes one", async () => {
  const account = await newAccount({ name: "first" });
  answer(await account.api.patch("/apps/first", { slug: "second" }));
  const { app } = answer(await account.api.patch("/apps/second", { slug: "third" }));
  expect(app.inboundUrl).toMatch(/\/third$/);
  expect(app.previousSlugs.toSorted()).toEqual(["first", "second"]);
  expect((await createApp(account, { name: "first" })).slug).not.toBe("first");
  for (const slug of ["first", "second", "third"]) {
    const id = acknowledged(await request(app.inboundUrl.replace(/third$/, slug)));
    expect((await account.event(id)).appSlug).toBe("third");
  }
});

test("a slug that another app has is refused, with the rest of the change", async () => {
  const account = await newAccount();
  const other = await createApp(account, { name: "other" });
  const before = await account.app();
  expectError(await account.api.patch(account.appPath, { name: "Renamed", slug: other.slug }), 409, "other");
  expect(await account.app()).toEqual(before);
});

test("a new name changes nothing else", async () => {
  const route = await newRoute({ source: "github", provider_secrets: ["a secret"] });
  const before = await route.app();
  expect(answer(await route.api.patch(route.appPath, { name: "Renamed" })).app).toEqual({ ...before, name: "Renamed" });
  expect((await route.ingest()).status).toBe(401);
});

test("a new list of destinations keeps the id and secret of a URL that stays", async () => {
  const route = await newRoute({ path: "/kept" });
  const [dropped, fresh] = await Promise.all([newReceiver(), newReceiver()]);
  const [kept] = (await route.app()).destinations;
  const { added } = await route.addDestination({ url: dropped.url });

  const destinations = [{ url: `${fresh.url}/fresh` }, { url: kept.url }];
  const { app } = answer(await route.api.patch(route.appPath, { destinations }));
  expect(app.destinations).toHaveLength(2);
  expect(idsOf(app.destinations)).toContain(kept.id);
  expect(idsOf(app.destinations)).not.toContain(added.id);

  await route.reaches(await route.send(), "success");
  expectSignedWith(route.receiver.requests[0], route.signing_secret);
  expectSignedWith(fresh.requests[0], app.destinations.find(({ id }) => id !== kept.id).signing_secret);
  expect(dropped.requests).toEqual([]);
});

test("deleting an app takes its URL and its events, and no other app's", async () => {
  const account = await newAccount();
  const other = await createApp(account, { name: "other" });
  const kept = acknowledged(await request(other.inboundUrl));
  const gone = await account.send();
  answer(await account.api.delete(account.appPath), 204);

  expectError(await account.ingest(), 404);
  for (const path of [account.appPath, `/events/${gone}`, `/events/${gone}/body`]) {
    expectError(await account.api.get(path), 404);
  }
  expect(idsOf(await listApps(account))).toEqual([other.id]);
  expect(idsOf(await account.events())).toEqual([kept]);

  const successor = await createApp(account, { name: account.app_slug });
  expect(await account.events(`app_slug=${successor.slug}`)).toEqual([]);
});

test("the free plan has three apps, even when asked for more at once", async () => {
  const account = await newAccount();
  const responses = await Promise.all(["a", "b", "c", "d", "e"].map((name) => account.api.post("/apps", { name })));
  const refusals = responses.filter(({ status }) => status !== 201);
  expect(refusals.map(({ body }) => body.error)).toEqual(Array(3).fill("plan_limit"));
  expect(await listApps(account)).toHaveLength(3);

  answer(await account.api.delete(account.appPath), 204);
  await createApp(account, { name: "in its place" });
});

test.for([
  ["free", 7],
  ["scale", 90],
])("on %s, retention_days may be up to %i", async ([plan, days]) => {
  const { api, appPath } = await newAccount({ scale: plan === "scale" });
  answer(await api.patch(appPath, { retention_days: days }));
  const refusal = await api.patch(appPath, { retention_days: days + 1 });
  expect(refusal.status).toBeOneOf([400, 403]);
  expectError(refusal, refusal.status, "retention_days");
});
