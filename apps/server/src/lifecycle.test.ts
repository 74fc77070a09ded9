import { execSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, statSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { commandOf, freePort, quickstart, runProgram, until } from "@anyhook/testkit";
import { test } from "vitest";
import { deployment, EMBEDDED, POSTGRES, postgresUrl } from "./processes.fixture.ts";

const OTHER_KEY = Buffer.alloc(32, "other").toString("base64");

async function expectRefusal(expect, env, variable) {
  const refused = runProgram(commandOf("node"), env);
  expect(await refused.exited).toBe(1);
  expect(refused.output()).toMatch(new RegExp(`^anyhook: ${variable} .*\n$`));
}

test("a first start makes its own key and token, prints a curl that works, and guards its directory", async (context) => {
  const { expect } = context;
  const unset = { ANYHOOK_ENCRYPTION_KEY: undefined, ANYHOOK_ADMIN_TOKEN: undefined, ANYHOOK_SIGNUP: "closed" };
  const { env, start } = await deployment(context, EMBEDDED, unset);
  const inDirectory = (name) => join(env.ANYHOOK_DATA_DIR, name);
  rmSync(inDirectory("database"), { recursive: true });
  const relay = await start();

  const curl = await until("the curl", () => /curl .*/.exec(relay.output())?.[0]);
  expect(JSON.parse(execSync(`${curl} --silent --noproxy '*'`))).toMatchObject({
    app_slug: "webhooks",
    expires_at: null,
  });
  for (const name of ["encryption-key", "admin-token"]) {
    expect(statSync(inDirectory(name)).mode & 0o777).toBe(0o600);
    expect(relay.output()).not.toContain(readFileSync(inDirectory(name), "utf8").trim());
  }

  await expectRefusal(expect, { ...env, PORT: `${await freePort()}` }, "ANYHOOK_DATA_DIR");
  await expectRefusal(expect, { ...env, ANYHOOK_DATA_DIR: inDirectory("another") }, "PORT");
  expect(await relay.signal("SIGTERM")).toBe(0);
  await expectRefusal(expect, { ...env, ANYHOOK_ENCRYPTION_KEY: OTHER_KEY }, "ANYHOOK_ENCRYPTION_KEY");
  rmSync(inDirectory("encryption-key"));
  await expectRefusal(expect, env, "ANYHOOK_ENCRYPTION_KEY");
});

test("SIGTERM finishes the upload and the attempt in flight", async (context) => {
  const { expect } = context;
  const { start, receiver } = await deployment(context, EMBEDDED);
  const relay = await start();
  const account = await quickstart(relay.url, { destination_url: receiver.url });
  const held = [];
  receiver.respond = (_request, response) => void held.push(response);
  const attempted = await account.send();
  await receiver.received(1);
  const upload = request(account.inbound_url, { method: "POST", headers: { expect: "100-continue" } });
  await once(upload, "continue");
  // As a browser opens one ahead of need.
  await once(
    connect(relay.env.PORT, "127.0.0.1").on("error", () => {}),
    "connect",
  );

  const exited = relay.signal("SIGTERM");
  await until("the stop to begin", () => relay.output().includes("stopping"));
  const [answer] = await once(upload.end("late"), "response");
  expect(answer.resume().statusCode).toBe(200);
  held[0].end();
  expect(await exited).toBe(0);

  receiver.respond = () => 200;
  await start();
  expect((await receiver.received(2))[1].body.toString()).toBe("late");
  expect((await account.api.get(`/events/${attempted}`)).body.event).toMatchObject({
    status: "success",
    deliveryAttempts: 1,
  });
});

test.skipIf(!postgresUrl)("three processes, one for each role, relay and replay an event", async (context) => {
  const { start, startAnother, receiver } = await deployment(context, POSTGRES);
  const [api, ingest] = await Promise.all([
    start({}, ["--role", "api"]),
    startAnother(["--role", "ingest"]),
    startAnother(["--role", "delivery"]),
  ]);
  const account = await quickstart(api.url, { destination_url: receiver.url });
  await context.expect(account.send()).rejects.toThrow("503");
  await context.expect(quickstart(ingest.url)).rejects.toThrow("404");

  await fetch(ingest.url + new URL(account.inbound_url).pathname, { method: "POST", body: "split" });
  await receiver.received(1);
  await account.api.post("/apps/webhooks/replay", { from: "2020-01-01", to: "2100-01-01" });
  context.expect((await receiver.received(2)).map(({ body }) => body.toString())).toEqual(["split", "split"]);
});

test.skipIf(!postgresUrl)("a key is rotated by listing both, and what cannot work stops the start", async (context) => {
  const { expect } = context;
  const { env, start } = await deployment(context, POSTGRES);
  const before = await start();
  const account = await quickstart(before.url);
  const id = await account.send("sealed under the old key");
  await before.signal("SIGTERM");
  const after = await start({ ANYHOOK_ENCRYPTION_KEY: `${OTHER_KEY}, ${env.ANYHOOK_ENCRYPTION_KEY}` });
  expect((await account.api.get(`/events/${id}/body`)).body).toBe("sealed under the old key");
  await after.signal("SIGTERM");

  for (const key of [undefined, OTHER_KEY, env.ANYHOOK_ENCRYPTION_KEY]) {
    await expectRefusal(expect, { ...env, ANYHOOK_ENCRYPTION_KEY: key }, "ANYHOOK_ENCRYPTION_KEY");
  }
  await expectRefusal(expect, { ...env, DATABASE_URL: `${env.DATABASE_URL}_mistyped` }, "DATABASE_URL");
  await expectRefusal(expect, { ...env, ANYHOOK_RETRY_SCHEDULE: "soon" }, "ANYHOOK_RETRY_SCHEDULE");
});
