// The previous release leaves work unfinished and stops, and today's code finishes it.
// To cover a feature, add a file to `cases`. All cases share each relay, and each has accounts of its own.
import { once } from "node:events";
import { createServer } from "node:net";
import { basename } from "node:path";
import { commandOf } from "@anyhook/testkit";
import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";
import { expectCleanLog, newDeployment } from "./deployment.ts";
import { DATABASE_AWAY, UPGRADED, WORK_STOPPED } from "./stages.ts";

const previousRelease = inject("previousRelease");
const postgresUrl = inject("postgresUrl");

const CASES = Object.entries(import.meta.glob("./cases/*.ts", { eager: true, import: "default" })).map(
  ([file, script]) => [basename(file, ".ts"), script],
);
const HOSTS = [
  ["the embedded database", { program: "node" }],
  ["Postgres", { program: "node", postgresUrl }],
  ["Workers, on data that Node wrote", { program: "edge", postgresUrl }],
].slice(0, postgresUrl ? undefined : 1);

/** Runs a case a stage at a time. If it fails, it stays failed, and the other cases go on. */
function startCase(steps) {
  let step = steps.next();
  return {
    /** Resolves with the stage that the case waits for. */
    waitsFor: () =>
      step.then(
        ({ value }) => value,
        () => undefined,
      ),
    async enter(stage) {
      if ((await this.waitsFor()) === stage) step = steps.next();
      await this.waitsFor();
    },
    ended: () => step,
  };
}

/** Stands in for a database that is away. */
async function startHangingUp() {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { url: `postgres://relay@127.0.0.1:${server.address().port}/relay`, close: () => server.close() };
}

describe.for(HOSTS)("%s", { concurrent: true, skip: !previousRelease }, ([, host]) => {
  const running = new Map();
  let deployment = null;
  let today = null;

  beforeAll(async () => {
    deployment = await newDeployment(host);
    const enter = (stage) => Promise.all([...running.values()].map((each) => each.enter(stage)));
    const stop = async (relay) => expect(await relay.signal("SIGTERM"), relay.output()).toBe(0);

    const working = await deployment.start(previousRelease);
    for (const [name, script] of CASES) running.set(name, startCase(script(deployment)));
    await Promise.all([...running.values()].map((each) => each.waitsFor()));
    await stop(working);

    const idle = await deployment.start([...previousRelease, "--role", "ingest,api"]);
    await enter(WORK_STOPPED);
    await stop(idle);

    if (host.program === "node") {
      const database = await startHangingUp();
      const spooling = await deployment.launch(previousRelease, { DATABASE_URL: database.url });
      await enter(DATABASE_AWAY);
      await stop(spooling);
      database.close();
    }

    // So that every case also meets bodies that are being packed.
    today = await deployment.start(commandOf(host.program), { ANYHOOK_ARCHIVE_AFTER: "1s" });
  });
  afterAll(async () => {
    await deployment?.remove();
    if (today) expectCleanLog(today);
  });

  test.for(CASES)("%s", async ([name], { skip }) => {
    const thisCase = running.get(name);
    skip(host.program === "edge" && (await thisCase.waitsFor()) === DATABASE_AWAY);
    await thisCase.enter(UPGRADED);
    expect(await thisCase.ended(), "the case yields its stages in order").toMatchObject({ done: true });
  });
});
