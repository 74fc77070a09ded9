import { commandOf, isMissing, quickstart, runProgram, startBucket, startPostgres, until } from "@anyhook/testkit";
import { test } from "vitest";
import { deployment, postgresUrl } from "./processes.fixture.ts";

test.skipIf(!postgresUrl || isMissing("minio"))(
  "a spool in the bucket outlives its machine, and is drained even after it is turned off",
  async (context) => {
    const { expect, onTestFinished } = context;
    const [server, bucket] = await Promise.all([startPostgres(), startBucket()]);
    onTestFinished(() => Promise.all([server.remove(), bucket.stop()]));
    const { env, start, receiver } = await deployment(
      context,
      { program: "node", postgresUrl: server.url },
      bucket.env,
    );
    // No directory can be made there.
    const diskless = { ANYHOOK_SPOOL: "bucket", ANYHOOK_DATA_DIR: "/dev/null/relay" };
    const relay = await start(diskless);
    const { send } = await quickstart(relay.url, { destination_url: receiver.url });
    const wrongKey = runProgram(commandOf("node"), {
      ...env,
      ...diskless,
      PORT: "0",
      ANYHOOK_BUCKET_SECRET_ACCESS_KEY: "wrong",
    });
    expect([await wrongKey.exited, wrongKey.output()]).toEqual([
      1,
      expect.stringMatching(/BUCKET_URL.*SignatureDoesNotMatch/),
    ]);

    await server.stop();
    const ids = await Promise.all(["one", "two", "three"].map((body) => send(body)));
    bucket.fault = "refuses";
    await expect(send("four")).rejects.toThrow("503");
    bucket.fault = null;
    await relay.signal("SIGKILL");

    await server.start();
    await start();
    const arrived = await receiver.received(3);
    expect(arrived.map(({ headers }) => headers["x-anyhook-event-id"]).sort()).toEqual(ids.sort());
    await until("the spool to empty", async () => (await bucket.names("events")).length === 0);
  },
);
