import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { apiClient, ROOT, runProgram, temporaryDirectory, until } from "@anyhook/testkit";
import { selfSignedCertificate } from "@anyhook/testkit/certificate";
import { expect } from "vitest";
import {
  acknowledged,
  answer,
  attemptsOf,
  eventIdOf,
  expectSignedWith,
  newAccount,
  newReceiver,
  newRoute,
  relay,
  request,
  test,
} from "./helpers.ts";
import { newKey } from "./team.ts";

/** A user with a configuration folder of their own. */
function newDeveloper(onTestFinished, settings = {}) {
  const home = temporaryDirectory();
  onTestFinished(() => rmSync(home, { recursive: true }));
  function run(...args) {
    const env = { XDG_CONFIG_HOME: home, ANYHOOK_API_BASE: relay.url, ...settings };
    const cli = runProgram([process.execPath, join(ROOT, "dist/anyhook.js"), "listen", ...args], env);
    onTestFinished(() => cli.signal("SIGKILL"));
    return cli;
  }
  return {
    configPath: join(home, "anyhook/config.json"),
    run,
    async listen(...args) {
      const cli = run(...args);
      const says = (pattern) =>
        until(`listen to say ${pattern}`, () => {
          if (!cli.running()) throw new Error(`listen stopped:\n${cli.output()}`);
          return pattern.exec(cli.output());
        });
      const [secret] = await says(/whsec_[\w-]+/);
      return { ...cli, says, secret };
    },
  };
}

test("from no key: what arrives while listen is stopped or killed is delivered byte for byte", async (context) => {
  const developer = newDeveloper(context.onTestFinished);
  const local = await newReceiver();
  const first = await developer.listen(`localhost:${local.port}/hooks`, "--json");
  const ready = JSON.parse((await first.says(/^{"type":"ready".*\n/m))[0]);
  expect(first.output()).toContain(`${relay.url}/claim/`);
  expect(statSync(developer.configPath).mode & 0o777).toBe(0o600);

  const sent = [];
  async function send(options) {
    const id = acknowledged(await request(ready.inbound_url, options));
    sent.push({ id, method: "POST", suffix: "", ...options });
    return id;
  }
  const live = await send({ body: Buffer.from('{"type":"live"}') });
  const line = JSON.parse((await first.says(/^{"type":"attempt".*\n/m))[0]);
  expect(line).toMatchObject({ event_id: live, event_type: "live", response_status: 200, attempt: 1 });
  expect(await first.signal("SIGINT")).toBe(0);

  await send({ body: randomBytes(1_500_000), headers: { "content-encoding": "gzip" } });
  await send({ body: Buffer.from('\ufeff{ "a" : 1.0 }\r\n'), method: "PUT", suffix: "/a%20b?c=d&e" });
  await send({ body: Buffer.alloc(0), method: "DELETE" });
  const second = await developer.listen(`localhost:${local.port}/hooks`);
  await local.received(sent.length);
  const api = apiClient(relay.url, JSON.parse(readFileSync(developer.configPath, "utf8")).relays[relay.url].apiKey);
  const allSucceeded = async () => answer(await api.get("/events")).events.every(({ status }) => status === "success");
  await until("the results", allSucceeded);

  // Its lease would last for longer than the test waits.
  local.respond = () => {};
  await send({ body: Buffer.from("cut off") });
  await local.received(sent.length);
  await second.signal("SIGKILL");
  sent.push(sent.at(-1));
  local.respond = () => 200;
  const third = await developer.listen(`http://127.0.0.1:${local.port}/hooks`);
  await until("the results", allSucceeded);

  expect([second.secret, third.secret]).toEqual([ready.signing_secret, ready.signing_secret]);
  expect(local.requests.map((got) => [eventIdOf(got), got.method, got.target, got.body.toString("base64")])).toEqual(
    sent.map(({ id, method, suffix, body }) => [id, method, `/hooks${suffix}`, body.toString("base64")]),
  );
  for (const received of local.requests) expectSignedWith(received, ready.signing_secret);
  expect(answer(await api.get(`/apps/${ready.app_slug}`)).app.destinations).toHaveLength(1);
});

test("beside production, events wait for the local server and spend no attempts", async (context) => {
  const production = await newRoute();
  const local = await newReceiver();
  const developer = newDeveloper(context.onTestFinished, { ANYHOOK_API_KEY: production.api_key });
  const cli = await developer.listen(`${local.port}`);
  await production.send();
  await cli.says(/^\d\d:\d\d:\d\d {2}200 {2}POST \/ {2}\d+ ms/m);

  await local.close();
  const id = await production.send("while it restarts");
  await cli.says(/is not answering \(ECONNREFUSED\)/);
  await production.reaches(id, "success");
  await once(local.server.listen(local.port, "127.0.0.1"), "listening");
  const isDone = ({ deliveries }) => deliveries.every(({ status }) => status === "success");
  expect(attemptsOf(await production.eventWhere(id, "to reach both", isDone))).toHaveLength(2);

  local.respond = (_, response) => void response.writeHead(302, { location: "/\u009b2J" }).end();
  await production.send();
  await cli.says(/302 .*Location: \/\\u009b2J/);
  expect(cli.output()).not.toContain("\u009b");

  answer(
    await production.api.delete(`${production.appPath}/destinations/${(await production.app()).destinations[1].id}`),
    204,
  );
  expect(await cli.exited).toBe(1);
  expect(cli.output()).toMatch(/anyhook: The pull destination has been removed.*\n$/);
});

test("a development certificate stops listen with the flag that trusts it, and costs no attempt", async (context) => {
  const account = await newAccount();
  const local = createServer(selfSignedCertificate(), (_, response) => response.end());
  await once(local.listen(0, "127.0.0.1"), "listening");
  context.onTestFinished(() => void local.close());
  const target = `https://localhost:${local.address().port}`;
  const developer = newDeveloper(context.onTestFinished, { ANYHOOK_API_KEY: account.api_key });

  const refused = developer.run(target);
  expect(await refused.exited).toBe(1);
  expect(refused.output()).toMatch(/^anyhook: .*certificate.*SELF_SIGNED.*--insecure/m);
  const id = await account.send();
  await developer.listen(target, "--insecure");
  const event = await account.eventWhere(id, "to be forwarded", (found) => attemptsOf(found).length > 0);
  expect(attemptsOf(event)).toMatchObject([{ responseStatus: 200 }]);
});

test("a laptop that changes its write key for an operate key goes on listening, and monitor is told of operate", async (context) => {
  const [account, local] = await Promise.all([newAccount(), newReceiver()]);
  const settings = { ANYHOOK_API_KEY: (await newKey(account, { scope: "monitor" })).api_key };
  const developer = newDeveloper(context.onTestFinished, settings);
  const refused = developer.run(local.url);
  expect([await refused.exited, refused.output()]).toEqual([1, expect.stringContaining('scope is "operate"')]);

  settings.ANYHOOK_API_KEY = account.api_key;
  await (await developer.listen(local.url)).signal("SIGINT");
  settings.ANYHOOK_API_KEY = (await newKey(account, { scope: "operate" })).api_key;
  await (await developer.listen(local.url)).says(/Another key added/);
  await account.send();
  await local.received(1);
});
