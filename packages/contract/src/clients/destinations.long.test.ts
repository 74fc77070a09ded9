import { expect } from "vitest";
import { newAccount, newReceiver, test } from "../helpers.ts";
import { person } from "./cli.fixture.ts";

test("destinations are added, tested and changed, with credentials from standard input", async () => {
  const isAda = ({ headers }) => headers.authorization === `Basic ${btoa("ada:hunter2")}`;
  const handler = await newReceiver((request, response) =>
    isAda(request) ? 200 : void response.writeHead(401).end("Who?"),
  );
  const account = await newAccount();
  const { run } = person(account);
  const input = `\ufeff${JSON.stringify({ auth: { type: "basic", username: "ada", password: "hunter2" } })}\r\n`;

  expect((await run(`destinations add ${handler.url} --name billing`)).out).toMatch(/Signing secret +whsec_/);
  expect(await run("destinations test")).toMatchObject({
    code: 1,
    out: expect.stringMatching(/^Failed with 401.*\n {2}Who\?/),
  });
  const broken = await run("destinations change billing --options -", { input: input.slice(0, -4) });
  expect(broken).toMatchObject({
    code: 2,
    err: expect.stringMatching(/^anyhook: Standard input must hold one JSON object(?!.*hunter2)/),
  });
  expect(await run("destinations change billing --delay 5s --options -", { input })).toMatchObject({ code: 0 });
  expect((await run("destinations test billing --json")).values()).toMatchObject([{ succeeded: true }]);
  expect((await account.app()).destinations).toMatchObject([{ name: "billing", delay: "5s" }]);
});
