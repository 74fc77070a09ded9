import { findGitea, startGitea, until } from "@anyhook/testkit";
import { afterAll, beforeAll, describe, expect } from "vitest";
import { newRoute, test } from "./helpers.ts";

const skipped = !findGitea() && !process.env.CI;
if (skipped) console.warn("Gitea is not on PATH, so the tests with a real Gitea are skipped.");

describe.skipIf(skipped)("a real Gitea", () => {
  let gitea: Awaited<ReturnType<typeof startGitea>>;
  beforeAll(async () => {
    gitea = await startGitea();
  });
  afterAll(() => gitea?.stop());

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
