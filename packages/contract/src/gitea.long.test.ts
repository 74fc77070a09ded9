import { findGitea, startGitea, until } from "@anyhook/testkit";
import { afterAll, beforeAll, describe, expect } from "vitest";
import { answer, expectError, newRoute, test } from "./helpers.ts";

const skipped = !findGitea() && !process.env.CI;
if (skipped) console.warn("Gitea is not on PATH, so the tests with a real Gitea are skipped.");

describe.skipIf(skipped)("a real Gitea", () => {
  let gitea: Awaited<ReturnType<typeof startGitea>>;
  beforeAll(async () => {
    gitea = await startGitea();
  });
  afterAll(() => gitea?.stop());

  test.for(["owner/connected", "team"])("%s is connected with a token, and its events verify", async (target) => {
    const [owner, name = "inside"] = target.split("/");
    if (owner === "team") await gitea.post("/orgs", { username: owner });
    await gitea.post(owner === "team" ? "/orgs/team/repos" : "/user/repos", { name });
    const route = await newRoute();
    const fields = { key: gitea.token, provider: "gitea", api_url: `${gitea.url}/`, target, app: route.app_slug };
    const connect = (others) => route.api.post("/connect", { ...fields, ...others });
    async function hooks() {
      const path = `/api/v1/${owner === "team" ? "orgs" : "repos"}/${target}/hooks`;
      return (await fetch(gitea.url + path, { headers: { authorization: `token ${gitea.token}` } })).json();
    }
    async function expectVerified(count) {
      await gitea.post(`/repos/${owner}/${name}/issues`, { title: "connected" });
      const { headers } = (await route.receiver.received(count))[count - 1];
      expect(headers).toMatchObject({ "x-gitea-event": "issues", "x-anyhook-verified": "true" });
    }

    expectError(await connect({ key: "0".repeat(40) }), 400, "Gitea answered 401");
    expectError(await connect({ target: "owner/absent" }), 400, "Gitea answered 404");
    answer(await connect({}), 201);
    await expectVerified(1);
    const [first] = await hooks();
    answer(await route.api.post("/connect", { key: gitea.token, app: route.app_slug }), 201);
    const [kept, ...others] = await hooks();
    expect([kept.id, kept.events.sort(), others]).toEqual([first.id, first.events.sort(), []]);
    await expectVerified(2);

    // Gitea cannot change a secret, so the webhook is replaced.
    answer(await route.api.patch(route.appPath, { provider_secrets: ["a new secret"] }));
    answer(await connect({ events: ["issues"] }), 201);
    expect(await hooks()).toMatchObject([{ id: expect.toSatisfy((id) => id !== first.id) }]);
    await expectVerified(3);
  });

  const title = "héllo + 100% & 🎉";
  test.for([
    ["json", (body) => body],
    ["form", (body) => new URLSearchParams(body).get("payload")],
  ])("is verified, refused and detected, sending %s", async ([content_type, jsonIn]) => {
    const [right, wrong, unnamed] = await Promise.all([
      newRoute({ source: "gitea", provider_secrets: ["a sécret"] }),
      newRoute({ source: "gitea", provider_secrets: ["another"] }),
      newRoute(),
    ]);
    await gitea.post("/user/repos", { name: content_type });
    for (const { inbound_url: url } of [right, wrong, unnamed]) {
      const config = { url, content_type, secret: "a sécret" };
      await gitea.post(`/repos/owner/${content_type}/hooks`, {
        type: "gitea",
        active: true,
        events: ["issues"],
        config,
      });
    }
    await gitea.post(`/repos/owner/${content_type}/issues`, { title });

    const firstEvent = async (route) =>
      route.event((await until("Gitea's hook", async () => (await route.events())[0])).id);
    const expected = { source: "gitea", eventType: "issues.opened" };
    expect(await firstEvent(right)).toMatchObject({ ...expected, signatureValid: true });
    expect(await firstEvent(unnamed)).toMatchObject({ ...expected, signatureValid: null });
    expect((await firstEvent(wrong)).rejectionReason).toMatch(/^No secret matches the x-gitea-signature/);
    const [received] = await right.receiver.received(1);
    expect(JSON.parse(jsonIn(received.body.toString())).issue.title).toBe(title);
  });
});
