// biome-ignore-all lint/suspicious/noTemplateCurlyInString: This is the file's own syntax.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { until } from "@anyhook/testkit";
import { expect } from "vitest";
import { answer, expectSignedWith, newAccount, newReceiver, relay, test } from "../helpers.ts";
import { newKey } from "../team.ts";
import { person } from "./cli.fixture.ts";

const receiver = await newReceiver();
const SECRET = "a-signing-secret-of-our-own";

test("a paused destination moves with all that it has, and a listen to several apps goes on", async (context) => {
  const account = await newAccount({ scale: true, name: "other" });
  const { save, run, start } = person(await newKey(account, { scope: "configure" }));
  save("mark.js", 'addHandler("transform", (r) => ({ ...r, body: `${r.body.n}!` }));\r\n');
  const fileWith = (options) => save("anyhook.yaml", `apps:\n  shop:\n    destinations:\n      main: {${options}}`);
  const at = (path) => `url: "${receiver.url}/${path}", transform: {file: mark.js}`;
  const shop = async () => answer(await account.api.get("/apps/shop")).app;

  const first = fileWith(`${at("old")}, enabled: false, signing_secret: "\${SECRET}"`);
  const made = await run(`apply ${first} --yes`, { SECRET });
  expect(made).toMatchObject({ code: 0, out: expect.stringMatching(/^\+ app shop\n\+ destination shop\/main\n/) });
  expect(made.out + made.err).not.toContain(SECRET);

  const listening = start(`listen shop=${receiver.port}/laptop other=${receiver.port}/another --json`);
  context.onTestFinished(() => listening.child.kill("SIGKILL"));
  await until("both apps to be ready", () => listening.values().length === 2);
  const before = await shop();
  const send = (n) =>
    fetch(before.inboundUrl, { method: "POST", body: `{"n":${n}}`, headers: { "content-type": "application/json" } });
  await send(1);

  const moved = await run(`apply ${fileWith(at("new"))} --yes`);
  expect(moved.out).toContain(
    `~ destination shop/main\n    - url: ${receiver.url}/old\n    + url: ${receiver.url}/new\n`,
  );
  expect((await shop()).destinations).toEqual(
    before.destinations.with(0, { ...before.destinations[0], url: `${receiver.url}/new` }),
  );

  const empty = save("empty.yaml", "apps:\n  shop:\n");
  await account.send();
  const [checked, pruning] = await Promise.all([run(`apply ${empty} --check`), run(`apply ${empty} --prune`)]);
  expect(checked).toMatchObject({ code: 1, err: expect.stringContaining("shop/main is not in the file") });
  expect(pruning).toMatchObject({ code: 2, err: expect.stringContaining("add --yes") });
  expect(pruning.out).toContain(
    "- destination shop/main\n    ! This fails 1 waiting delivery.\n- app other\n    ! This deletes 1 event.",
  );

  await send(2);
  answer(await account.api.patch(`/apps/shop/destinations/${before.destinations[0].id}`, { enabled: true }));
  const arrived = await receiver.received(5);
  expect(arrived.map(({ target }) => target).sort()).toEqual(["/another", "/laptop", "/laptop", "/new", "/new"]);
  const delivered = arrived.filter(({ target }) => target === "/new");
  expect(delivered.map(({ body }) => `${body}`).sort()).toEqual(["1!", "2!"]);
  expectSignedWith(delivered[0], SECRET);

  expect(await run(`apply ${empty} --prune --yes`)).toMatchObject({ code: 0 });
  expect(answer(await account.api.get("/apps")).apps).toMatchObject([
    { slug: "shop", destinations: [{ kind: "pull" }] },
  ]);
  expect(await listening.ended).toMatchObject({ code: 1, err: expect.stringContaining("or its app, other.") });
});

test("a destination that someone adds after the plan is not removed with the others", async (context) => {
  const account = await newAccount({ scale: true, name: "shop" });
  const add = (name) => account.addDestination({ name, url: receiver.url });
  await add("old");
  let puts = 0;
  const between = createServer(async (asked, reply) => {
    const { method, headers, url } = asked;
    if (method === "PUT" && ++puts === 2) await add("new");
    const passOn = (answered) => answered.pipe(reply.writeHead(answered.statusCode, answered.headers));
    asked.pipe(request(relay.url + url, { method, headers: { ...headers, host: new URL(relay.url).host } }, passOn));
  });
  await once(between.listen(0, "127.0.0.1"), "listening");
  context.onTestFinished(() => void between.close());

  const { save, run } = person(account);
  const env = { ANYHOOK_API_BASE: `http://127.0.0.1:${between.address().port}` };
  const applied = await run(`apply ${save("anyhook.yaml", "apps:\n  shop:\n")} --prune --yes`, env);
  expect(applied).toMatchObject({ code: 1, out: "- destination shop/old\n" });
  expect(applied.err).toContain("after the plan");
  expect((await account.app()).destinations).toMatchObject([{ name: "old" }, { name: "new" }]);
});

test("each of the relay's refusals gets its line, and then no app is changed", async () => {
  const account = await newAccount({ scale: true });
  const { save, run } = person(account);
  const text = `apps:
  sound:
  first:
    destinations:
      a.b:
        url: ${receiver.url}
        retry_schedule:
          - 1s
          - soon
  second:
    source: stripe
    provider_secrets: ["\${KEY:-********}"]
  third:
    destinations:
      main:
        url: ${receiver.url}
        transform: {code: "}"}
  Not a slug:
alert_channels:
  - url: ftp://example.com`;
  const { code, err } = await run(`apply ${save("anyhook.yaml", text)} --yes`);
  expect(code).toBe(2);
  expect(err.match(/(?<=, line ).*/g)).toEqual(
    [
      /^9: apps.first.destinations.a.b.retry_schedule\[1\] must be a duration/,
      /^12: .*provider_secrets\[0\] is the mask.*KEY is not set/,
      /^17: apps.third: transform.code of main is refused/,
      /^18: .*slug must be/,
      /^20: alert_channels\[0\].url is refused/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(answer(await account.api.get("/apps")).apps).toHaveLength(1);
});
