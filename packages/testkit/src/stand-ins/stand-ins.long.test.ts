// Each provider's SDK must be able to do with a stand-in all that the relay does with it.
import { Gitlab } from "@gitbeaker/rest";
import { request } from "@octokit/request";
import { Paddle } from "@paddle/paddle-node-sdk";
import Stripe from "stripe";
import { expect, onTestFinished, test } from "vitest";
import { GitHubStandIn, GitLabStandIn, PaddleStandIn, StripeStandIn } from "./index.ts";

const url = "https://relay.example/in";

async function started(standIn) {
  onTestFinished(await standIn.listen());
  const posted = [];
  standIn.post = async (_, sent) => posted.push(sent) && 200;
  const emitMany = async (type) => {
    for (let count = 0; count < 5; count++) await standIn.emit(type, { isLost: count > 0 });
  };
  return { standIn, posted, emitMany };
}

async function all(items) {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}

test("Stripe's SDK agrees with its stand-in", async () => {
  const { standIn, posted, emitMany } = await started(new StripeStandIn());
  const options = { host: "127.0.0.1", port: new URL(standIn.url).port, protocol: "http", maxNetworkRetries: 0 };
  const { webhookEndpoints: endpoints, events, webhooks } = new Stripe(standIn.key, options);
  const { id, secret } = await endpoints.create({ url, enabled_events: ["*"] });
  await emitMany("invoice.paid");
  await standIn.emit("charge.failed");
  expect(webhooks.constructEvent(posted[0].body, posted[0].headers["stripe-signature"], secret).id).toBe("evt_1");
  const listed = await all(events.list({ limit: 2, types: ["invoice.paid"], created: { gte: 1, lte: 2 ** 32 } }));
  expect(listed.map((event) => event.id)).toEqual(["evt_5", "evt_4", "evt_3", "evt_2", "evt_1"]);
  expect((await events.list({ created: { lte: 1 } })).data).toEqual([]);

  await endpoints.update(id, { disabled: true, enabled_events: ["invoice.paid"] });
  expect(await endpoints.retrieve(id)).toMatchObject({ status: "disabled", enabled_events: ["invoice.paid"] });
  expect((await endpoints.list()).data).toMatchObject([{ id, url }]);
  expect(await endpoints.del(id)).toMatchObject({ deleted: true });
  await expect(endpoints.del(id)).rejects.toMatchObject({ statusCode: 404 });
  standIn.key = "another";
  await expect(events.list()).rejects.toBeInstanceOf(Stripe.errors.StripeAuthenticationError);
  standIn.intercept = () => standIn.slowDown(1);
  await expect(events.list()).rejects.toBeInstanceOf(Stripe.errors.StripeRateLimitError);
});

test("Octokit agrees with GitHub's stand-in", async () => {
  const { standIn, emitMany } = await started(new GitHubStandIn());
  const headers = { authorization: `Bearer ${standIn.key}` };
  const call = request.defaults({ baseUrl: standIn.url, headers, owner: "acme", repo: "site" });
  const hooks = "/repos/{owner}/{repo}/hooks";
  const config = { url, content_type: "json", secret: "secret" };
  const { id: hook_id } = (await call(`POST ${hooks}`, { name: "web", events: ["*"], config })).data;
  await expect(call(`POST ${hooks}`, { config })).rejects.toThrow("Hook already exists");
  await emitMany("push");

  const first = await call(`GET ${hooks}/{hook_id}/deliveries`, { hook_id, per_page: 3 });
  const cursor = /cursor=(\w+)>; rel="next"/.exec(first.headers.link)[1];
  const second = await call(`GET ${hooks}/{hook_id}/deliveries`, { hook_id, per_page: 3, cursor });
  expect([...first.data, ...second.data].map((row) => row.status_code)).toEqual([0, 0, 0, 0, 200]);
  const [{ id: delivery_id, guid }] = first.data;
  expect(delivery_id).toBeTypeOf("bigint");
  const { data } = await call(`GET ${hooks}/{hook_id}/deliveries/{delivery_id}`, { hook_id, delivery_id });
  expect(data.request).toMatchObject({ headers: { "X-GitHub-Delivery": guid }, payload: {} });

  await call(`PATCH ${hooks}/{hook_id}`, { hook_id, active: false, config });
  expect((await call(`GET ${hooks}`)).data).toMatchObject([{ id: hook_id, active: false }]);
  await call(`DELETE ${hooks}/{hook_id}`, { hook_id });
  await expect(call(`GET ${hooks}/{hook_id}`, { hook_id })).rejects.toMatchObject({ status: 404 });
});

test("Paddle's SDK agrees with its stand-in", async () => {
  const { standIn, posted, emitMany } = await started(new PaddleStandIn());
  const paddle = new Paddle(standIn.key, { environment: standIn.url });
  const settings = paddle.notificationSettings;
  const subscribedEvents = (await paddle.eventTypes.list()).map(({ name }) => name);
  const made = await settings.create({ description: "any", type: "url", destination: url, subscribedEvents });
  await emitMany("customer.created");
  const [{ body, headers }] = posted;
  expect((await paddle.webhooks.unmarshal(body, made.endpointSecretKey, headers["paddle-signature"])).eventId).toBe(
    "evt_1",
  );
  const listed = await all(paddle.notifications.list({ notificationSettingId: [made.id], perPage: 2, from: "2001" }));
  expect(listed.map(({ payload, status }) => `${payload.eventId} ${status}`)).toEqual([
    ...[5, 4, 3, 2].map((number) => `evt_${number} needs_retry`),
    "evt_1 delivered",
  ]);

  await settings.update(made.id, { active: false, subscribedEvents: ["report.created"] });
  expect(await settings.get(made.id)).toMatchObject({ active: false, subscribedEvents: [{ name: "report.created" }] });
  await settings.delete(made.id);
  expect(await settings.list()).toEqual([]);
  standIn.intercept = () => standIn.slowDown(7);
  await expect(paddle.notifications.list().next()).rejects.toMatchObject({ code: "too_many_requests", retryAfter: 7 });
});

test("Gitbeaker agrees with GitLab's stand-in", async () => {
  const { standIn } = await started(new GitLabStandIn());
  const { ProjectHooks: hooks } = new Gitlab({ host: standIn.url, token: standIn.key });
  const { id } = await hooks.add(standIn.target, url, { token: "secret", issuesEvents: true });
  await hooks.edit(standIn.target, id, url, { pushEvents: false });
  expect(await hooks.show(standIn.target, id)).toMatchObject({ url, push_events: false, issues_events: true });
  expect(standIn.hooks).toMatchObject([{ secret: "secret", events: ["issues"] }]);
  await hooks.remove(standIn.target, id);
  expect(await hooks.all(standIn.target)).toEqual([]);
});
