import { existsSync } from "node:fs";
import { expect } from "vitest";
import { newAccount, test } from "../helpers.ts";
import { newStandIn } from "../stand-ins.ts";
import { person } from "./cli.fixture.ts";

test("connect reads the key from its input, and neither prints nor saves it", async () => {
  const [account, stripe] = await Promise.all([newAccount(), newStandIn("stripe")]);
  const { run, configPath } = person(account);
  const line = `connect --api-url ${stripe.url} --events invoice.paid,charge.failed`;
  const refused = [await run(`${line} ${stripe.key}`), await run(`${line} --key=${stripe.key}`)];
  for (const one of refused) expect(one).toMatchObject({ code: 2, err: expect.stringContaining("never an argument") });
  const connected = await run(line, { input: `STRIPE_KEY="${stripe.key}"\r\n` });
  expect(connected).toMatchObject({ code: 0, out: expect.stringContaining("Connected stripe to stripe.") });
  expect(stripe.hooks).toMatchObject([{ events: ["invoice.paid", "charge.failed"] }]);
  for (const { out, err } of [...refused, connected]) expect(out + err).not.toContain(stripe.key);
  expect(existsSync(configPath)).toBe(false);
});

test("reconcile follows its job, and fails while anything is wrong", async () => {
  const [account, github] = await Promise.all([newAccount(), newStandIn("github")]);
  const { run } = person(account);
  expect(await run("reconcile")).toMatchObject({ code: 1, err: expect.stringContaining("No provider key is kept") });
  await run(`connect --reconcile --api-url ${github.url}`, { input: github.key });
  await github.emit("push", { isLost: true });
  expect(await run("reconcile --since 1h")).toMatchObject({ code: 0, out: "1 event checked; 1 recovered.\n" });
  github.hooks[0].enabled = false;
  expect(await run("reconcile")).toMatchObject({ code: 1, err: expect.stringContaining("is disabled") });
});
