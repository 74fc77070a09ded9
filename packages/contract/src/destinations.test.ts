import { expect } from "vitest";
import {
  answer,
  comeBackInAnHour,
  expectError,
  expectSignedWith,
  newAccount,
  newReceiver,
  newRoute,
  test,
} from "./helpers.ts";

test("a destination is added with a trimmed URL and the default options", async () => {
  const [account, receiver] = await Promise.all([newAccount(), newReceiver()]);
  await account.send("before there was a destination");
  const { added, signing_secret } = await account.addDestination({ url: ` ${receiver.url}/hooks\n` });
  expect(added).toMatchObject({ url: `${receiver.url}/hooks`, timeout_s: 60, resign: true, has_signing_secret: true });
  expect((await account.app()).destinations).toEqual([added]);
  expect(JSON.stringify(added)).not.toContain(signing_secret);

  await account.reaches(await account.send("after"), "success");
  expect(receiver.requests.map(({ body }) => body.toString())).toEqual(["after"]);
  expectSignedWith(receiver.requests[0], signing_secret);
});

test("a change touches only the fields that it names", async () => {
  const route = await newRoute();
  const before = await route.configure({ timeout_s: 5, resign: false });
  const url = `${route.receiver.url}/moved`;
  expect(await route.configure({ url })).toEqual({ ...before, url, timeout_s: 5, resign: false });
  const received = await route.forward();
  expect(received.target).toBe("/moved");
  expectSignedWith(received, route.signing_secret);
});

test("deleting a destination fails its waiting deliveries, which a replay then leaves behind", async () => {
  const route = await newRoute({ respond: comeBackInAnHour });
  const id = await route.send();
  await route.reaches(id, "retrying");
  const path = await route.destinationPath();
  answer(await route.api.delete(path), 204);
  expectError(await route.api.delete(path), 404);
  expect(await route.event(id)).toMatchObject({
    status: "failed",
    deliveries: [{ status: "failed", nextAttemptAt: null }],
  });

  await route.addDestination({ url: (await newReceiver()).url });
  answer(await route.api.post(`/events/${id}/replay`), 202);
  expect((await route.reaches(id, "success")).deliveries).toMatchObject([{ status: "failed" }, { status: "success" }]);
  expect(route.receiver.requests).toHaveLength(1);
});

test("a destination is found only under its own app", async () => {
  const route = await newRoute();
  answer(await route.api.post("/apps", { name: "other" }), 201);
  const misplaced = (await route.destinationPath()).replace(route.appPath, "/apps/other");
  expectError(await route.api.patch(misplaced, { timeout_s: 5 }), 404);
  expectError(await route.api.post(`${misplaced}/rotate-secret`), 404);
  expectError(await route.api.delete(misplaced), 404);
});

test.for([
  [{ url: "not a url" }, "url"],
  [{ url: "ftp://127.0.0.1/hooks" }, "url"],
  [{ timeout_s: 0 }, "timeout_s"],
  [{ timeout_s: "soon" }, "timeout_s"],
  [{ resign: "no" }, "resign"],
  [{ pull: true }, "pull"],
  [{ timeoutS: 5 }, "timeoutS"],
  [{ headers: { "X-AnyHook-Verified": "true" } }, /x-anyhook-verified/i],
  [{ headers: { "AnyHook-Signature": "t=1" } }, /anyhook-signature/i],
  [{ headers: { "Content-Length": "1" } }, /content-length/i],
  [{ headers: { "Transfer-Encoding": "chunked" } }, /transfer-encoding/i],
  [{ headers: { "two words": "a" } }, "headers"],
  [{ headers: { "X-Note": "a\r\nX-Other: b" } }, "headers"],
])("%j is refused wherever a destination is written, and nothing is stored", async ([fields, cause]) => {
  const route = await newRoute();
  const { api, appPath } = route;
  const before = answer(await api.get("/apps"));
  const destination = { url: `${route.receiver.url}/bad`, ...fields };
  const destinations = [{ url: `${route.receiver.url}/good` }, destination];
  expectError(await api.post(`${appPath}/destinations`, destination), 400, cause);
  expectError(await api.patch(await route.destinationPath(), destination), 400, cause);
  expectError(await api.patch(appPath, { name: "Renamed", destinations }), 400, cause);
  expectError(await api.post("/apps", { name: "New", destinations }), 400, cause);
  expect(answer(await api.get("/apps"))).toEqual(before);
});

test("a destination under the relay's own ingest URL is refused", async () => {
  const { api, appPath, inbound_url } = await newAccount();
  expectError(await api.post(`${appPath}/destinations`, { url: inbound_url }), 400, "url");
});

test("the free plan has two destinations an app, however they are added", async () => {
  const route = await newRoute();
  const destinations = ["a", "b", "c"].map((name) => ({ url: `${route.receiver.url}/${name}` }));
  const responses = await Promise.all([
    ...destinations.map((destination) => route.api.post(`${route.appPath}/destinations`, destination)),
    route.api.patch(route.appPath, { destinations }),
    route.api.post("/apps", { name: "other", destinations }),
  ]);
  const refusals = responses.filter(({ status }) => status !== 201);
  expect(refusals.map(({ body }) => body.error)).toEqual(Array(4).fill("plan_limit"));
  expect(answer(await route.api.get("/apps")).apps.map((app) => app.destinations.length)).toEqual([2]);
});

test.for([
  ["free", 60],
  ["scale", 300],
])("on %s, timeout_s may be up to %i", async ([plan, timeout_s]) => {
  const route = await newRoute({ scale: plan === "scale" });
  await route.configure({ timeout_s });
  const refusal = await route.api.patch(await route.destinationPath(), { timeout_s: timeout_s + 1 });
  expect(refusal.status).toBeOneOf([400, 403]);
  expectError(refusal, refusal.status, "timeout_s");
  expect((await route.app()).destinations[0].timeout_s).toBe(timeout_s);
});

const basic = (credentials) => `Basic ${Buffer.from(credentials).toString("base64")}`;
const withUserPart = (url, userPart) => url.replace("//", `//${userPart}@`);

test.for([
  [":s3cret", ":s3cret", ":********"],
  ["s3cret", "s3cret:", "********"],
  ["ada%40shop:s3cret%2F%C3%BC:@%zz", "ada@shop:s3cret/ü:@%zz", "********:********"],
])("the user part %s is sent as Basic authentication, and never shown", async ([written, sent, shown]) => {
  const receiver = await newReceiver();
  const url = `${receiver.url}/hook?a=1`;
  const account = await newAccount({ destination_url: withUserPart(url, written) });
  const event = await account.reaches(await account.send("{}", { authorization: "Bearer the-sender" }), "success");
  const [destination] = (await account.app()).destinations;
  answer(await account.api.post(`${account.appPath}/destinations/${destination.id}/timeout-check`));
  const { channel } = answer(await account.api.post("/alert-channels", { url: withUserPart(url, written) }), 201);
  answer(await account.api.post("/alert-channels/test"), 202);

  const requests = (await receiver.received(4)).map(({ target, headers }) => [target, headers.authorization]);
  expect(requests).toEqual(Array(4).fill(["/hook?a=1", basic(sent)]));
  expect([destination.url, channel.url]).toEqual(Array(2).fill(withUserPart(url, shown)));
  expect(JSON.stringify([event, destination, channel])).not.toContain("s3cret");
});

test("a masked user part keeps its value through other changes, but not at another origin", async () => {
  const [route, elsewhere] = await Promise.all([newRoute(), newReceiver()]);
  const authorization = async () => (await route.forward()).headers.authorization;
  const { id, url } = await route.configure({ url: withUserPart(route.receiver.url, "ada:first") });
  await route.configure({ timeout_s: 5 });
  answer(await route.api.patch(route.appPath, { destinations: (await route.app()).destinations }));
  await route.configure({ url: `${url}moved` });
  expect(await authorization()).toBe(basic("ada:first"));

  const renewed = { url: withUserPart(`${route.receiver.url}/moved`, "********:second") };
  expect(answer(await route.api.patch(route.appPath, { destinations: [renewed] })).app.destinations[0].id).toBe(id);
  expect(await authorization()).toBe(basic("ada:second"));

  const change = async (fields) => route.api.patch(await route.destinationPath(), fields);
  expectError(await change({ url: withUserPart(elsewhere.url, "ada:********") }), 400, "masked password");
  expectError(await change({ headers: { authorization: "Bearer a" } }), 400, "user part");
  await route.configure({ url: route.receiver.url });
  expect(await authorization()).toBeUndefined();
});
