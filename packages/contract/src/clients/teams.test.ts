import { expect } from "vitest";
import { newAccount, newRoute, test } from "../helpers.ts";
import { newKey } from "../team.ts";
import { person } from "./cli.fixture.ts";

test("keys makes, lists and revokes a limited key, and audit shows and verifies that", async () => {
  const account = await newAccount({ name: "shop" });
  const { run } = person(account);
  const [{ key, api_key }] = (await run("keys create laptop --scope operate --app shop --expires 90d --json")).values();
  expect(key).toMatchObject({ scope: "operate", apps: ["shop"], expiresAt: expect.any(String) });
  expect(await run("audit", { ANYHOOK_API_KEY: api_key })).toMatchObject({
    code: 1,
    err: expect.stringContaining('"write"'),
  });
  expect((await run(`keys revoke ${key.id}`)).out).toMatch(/laptop +operate +shop +\S+:00.000Z +revoked/);
  expect((await run("audit --since 1h --action api_key --actor Quickstart")).out).toMatch(
    /quickstart +api_key.revoke +laptop.*api_key.create/s,
  );
  expect(await run("audit verify")).toMatchObject({
    code: 0,
    out: expect.stringMatching(/^Intact. Entries: 3. Head: 3:/),
  });
});

test("a command says why it shows no request to monitor, and why it replays no rejected event", async () => {
  const account = await newRoute({ source: "github", provider_secrets: ["secret"] });
  await account.ingest();
  const [{ id }] = await account.events();
  const [shown, replayed] = await Promise.all([
    person(await newKey(account, { scope: "monitor" })).run(`events show ${id}`),
    person(account).run(`replay --ids ${id} --yes`),
  ]);
  expect(shown.out).toMatch(/Request +not shown.*"read"/);
  expect(shown.out).not.toContain("--body");
  expect(replayed.err).toContain("Rejected events are never replayed");
});
