import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { until } from "@anyhook/testkit";
import { expect } from "vitest";
import { JSON_TYPE, newAccount, newReceiver, test } from "../helpers.ts";
import { COMMAND, person } from "./cli.fixture.ts";

const SCRIPT = `addHandler("transform", (request) => {
  console.log("seen\\x1b[2J");
  return { body: request.body.user.name + process.env.END };
});`;

test("transform test tries a script on stored events, and listen passes events through it", async (context) => {
  const [account, local] = await Promise.all([newAccount(), newReceiver()]);
  const { run, start } = person(account);
  const file = join(dirname(COMMAND), "script.js");
  writeFileSync(file, `\ufeff${SCRIPT.replaceAll("\n", "\r\n")}`, "utf16le");
  const [good, bad] = [await account.send('{"user":{"name":"Ada"}}', JSON_TYPE), await account.send("{}", JSON_TYPE)];

  const [one, failed, all] = await Promise.all([
    run(`transform test ${file} --event ${good} --env END`, { END: "!" }),
    run(`transform test ${file} --event ${bad}`),
    run(`transform test ${file}`),
  ]);
  expect(one).toMatchObject({
    code: 0,
    out: expect.stringContaining("Ada!"),
    err: expect.stringContaining("seen\\u001b"),
  });
  expect(failed).toMatchObject({ code: 1, err: expect.stringMatching(/script.js:3: .*TypeError/) });
  expect(all).toMatchObject({ code: 1, out: expect.stringContaining("1 changed, 0 unchanged, 0 skipped, 1 failed") });

  const listening = start(`listen ${local.port} --transform ${file} --env END=?`);
  context.onTestFinished(() => listening.child.kill("SIGKILL"));
  await until("listen to start", () => listening.seen.out.includes("whsec_"));
  await account.send('{"user":{"name":"Ben"}}', JSON_TYPE);
  expect(`${(await local.received(1))[0].body}`).toBe("Ben?");
});
