import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import {
  apiClient,
  commandOf,
  createPostgresDatabase,
  findPostgres,
  quickstart,
  ROOT,
  runProgram,
  temporaryDirectory,
  until,
} from "@anyhook/testkit";
import { expect, test } from "vitest";
import { deployment, EMBEDDED, postgresUrl } from "./processes.fixture.ts";

async function move(env) {
  const run = runProgram([process.execPath, join(ROOT, "dist/anyhook.js"), "move-to-postgres"], env);
  return { code: await run.exited, output: run.output() };
}

test("a waiting retry resumes from a copied data directory, and from a dump of the Postgres it was moved to", async (context) => {
  const { env, receiver, start } = await deployment(context, EMBEDDED, { ANYHOOK_RETRY_SCHEDULE: "2s" });
  const original = await start();
  const account = await quickstart(original.url, { destination_url: receiver.url });
  await account.api.patch(`/apps/${account.app_slug}`, { destinations: [{ url: receiver.url, order_key: "*" }] });
  receiver.respond = () => 500;
  const bodies = [randomBytes(100_000), Buffer.from("behind it")];
  const ids = [await account.send(bodies[0]), await account.send(bodies[1])];
  await receiver.received(1);
  if (postgresUrl) {
    expect(await move({ ...env, DATABASE_URL: postgresUrl })).toEqual({
      code: 1,
      output: expect.stringContaining("ANYHOOK_DATA_DIR is in use"),
    });
  }
  await original.signal("SIGTERM");
  const failures = receiver.requests.length;
  receiver.respond = () => 200;

  /** The same key, URL, attempt count and order, and a new event joins the back. */
  async function expectResumed(settings) {
    receiver.requests.length = 0;
    const restored = await start(settings);
    const added = await account.send("new");
    const api = apiClient(restored.url, account.api_key);
    await until("the new event", async () => (await api.get(`/events/${added}`)).body.event.status === "success");
    const arrived = receiver.requests.map(({ headers, body }) => [headers["x-anyhook-event-id"], body.toString("hex")]);
    expect(arrived).toEqual(
      [...ids, added].map((id, index) => [id, Buffer.from(bodies[index] ?? "new").toString("hex")]),
    );
    expect(receiver.requests[0].headers["x-anyhook-attempt"]).toBe(`${failures + 1}`);
    await restored.signal("SIGKILL");
  }

  const elsewhere = temporaryDirectory();
  context.onTestFinished(() => rmSync(elsewhere, { recursive: true }));
  cpSync(env.ANYHOOK_DATA_DIR, join(elsewhere, "copy"), { recursive: true });
  await expectResumed({ ANYHOOK_DATA_DIR: join(elsewhere, "copy") });
  if (!postgresUrl) return;

  const [moved, restored] = [await createPostgresDatabase(postgresUrl), await createPostgresDatabase(postgresUrl)];
  const done = await move({ ...env, DATABASE_URL: moved });
  expect(done.code, done.output).toBe(0);
  expect(await move({ ...env, DATABASE_URL: moved })).toEqual({
    code: 1,
    output: expect.stringMatching(/^anyhook: DATABASE_URL must name an empty database.*\n$/),
  });

  const forgetful = runProgram(commandOf("node"), env);
  expect(await forgetful.exited).toBe(1);
  const [, mark] = /^anyhook: DATABASE_URL is required.* moved to Postgres.* delete (.*)\.\n$/.exec(forgetful.output());
  rmSync(mark);
  await expectResumed({});

  // The manual's own commands.
  const manual = readFileSync(join(ROOT, "docs/operations.md"), "utf8");
  for (const [program, DATABASE_URL] of [
    ["pg_dump", moved],
    ["pg_restore", restored],
  ]) {
    const [command] = new RegExp(`^${program} .*`, "m").exec(manual);
    execFileSync("sh", ["-c", command], {
      cwd: elsewhere,
      env: { PATH: `${findPostgres()}:${process.env.PATH}`, DATABASE_URL },
    });
  }
  await expectResumed({ DATABASE_URL: restored, ANYHOOK_DATA_DIR: join(elsewhere, "new") });
});
