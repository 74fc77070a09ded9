import { expect } from "vitest";
import { newAccount, test } from "../helpers.ts";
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
  expect((await run("audit --since 1h --action api_key")).out).toMatch(
    /quickstart +api_key.revoke +laptop.*api_key.create/s,
  );
  expect(await run("audit verify")).toMatchObject({
    code: 0,
    out: expect.stringMatching(/^Intact. Entries: 3. Head: 3:/),
  });
});
