import { expect, test } from "vitest";
import { planSecrets } from "./deploy-secrets.ts";

const KEY = "ANYHOOK_ENCRYPTION_KEY";

test("a run that stopped halfway is finished only with the key that it printed", () => {
  const deployed = { secretNames: { delivery: [KEY], ingest: [], api: [] }, keyIds: ["first"] };
  expect(() => planSecrets({}, undefined, deployed)).toThrow("the key that the first run printed");
  expect(() => planSecrets({ [KEY]: "other" }, ["second"], deployed)).toThrow("lacks key first");
  expect(() => planSecrets({}, undefined, { ...deployed, keyIds: [] })).toThrow("DATABASE_URL");
  const { secretsFor } = planSecrets({ [KEY]: "printed" }, ["first"], deployed);
  expect([secretsFor("delivery"), secretsFor("ingest")]).toEqual(Array(2).fill({ [KEY]: "printed" }));
});

test("a changed list of keys reaches every Worker, as long as it opens all stored data", () => {
  const secretNames = { delivery: [KEY], ingest: [KEY], api: [KEY, "ANYHOOK_ADMIN_TOKEN"] };
  const sent = (list, keyIds) => {
    const { secretsFor } = planSecrets({ [KEY]: list }, list.split(","), { secretNames, keyIds });
    return ["delivery", "ingest", "api"].map((worker) => secretsFor(worker)[KEY]);
  };
  expect(sent("new,old", ["old"])).toEqual(Array(3).fill("new,old"));
  expect(() => sent("new", ["new", "old"])).toThrow("lacks key old");
  expect(sent("new", ["new"])).toEqual(Array(3).fill("new"));
});
