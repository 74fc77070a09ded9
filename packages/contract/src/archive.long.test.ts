// Old bodies move to a real bucket: MinIO on Node, and workerd's R2.
import { ADMIN_TOKEN, isMissing, queryPostgres, quickstart, startBucket, startRelay, until } from "@anyhook/testkit";
import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";
import { ALL_TIME, answer, eventIdOf, expectError, idsOf, newReceiver } from "./helpers.ts";

const host = inject("host");
const onNode = host?.program === "node";

describe.skipIf(!host?.postgresUrl || (onNode && isMissing("minio")))("the bucket", () => {
  let [bucket, relay] = [];
  beforeAll(async () => {
    bucket = onNode ? await startBucket() : undefined;
    const settings = { ANYHOOK_ARCHIVE_AFTER: "1s", ANYHOOK_SWEEP_INTERVAL: "1s", ANYHOOK_RETRY_SCHEDULE: "1s" };
    relay = await startRelay(host, { ...settings, ...bucket?.env });
  });
  afterAll(() => Promise.all([relay?.remove(), bucket?.stop()]));
  const count = async (rows) => (await queryPostgres(relay.env.DATABASE_URL, `select 1 from ${rows}`)).length;

  test("archived events are read, searched, replayed and erased like any other", async () => {
    const receiver = await newReceiver();
    const { api, send, app_slug } = await quickstart(relay.url, { destination_url: receiver.url }, ADMIN_TOKEN);
    const bodies = Array.from({ length: 12 }, (_, number) => `{"name": "Müller ${number}."} \r\n`);
    const ids = await Promise.all(bodies.map((body) => send(body)));
    const inDatabase = "events e left join blocks b on b.id = block_id where stage is distinct from 'archived'";
    await until("the bodies to move", async () => (await count(inDatabase)) === 0);
    expect(await count("payloads")).toBe(0);

    if (onNode) {
      for (const name of await bucket.names("blocks"))
        expect(`${await bucket.get(`blocks/${name}`)}`).not.toContain("Müller");
      bucket.fault = "refuses";
      expectError(await api.get(`/events/${ids[0]}/body`), 503, /bucket/);
      bucket.fault = null;
    }
    expect(answer(await api.get(`/events/${ids[0]}/body`))).toBe(bodies[0]);
    expect(idsOf(answer(await api.get("/events?q=Müller 7.")).events)).toEqual([ids[7]]);
    answer(await api.delete(`/events/${ids[0]}`), 204);
    answer(await api.post(`/apps/${app_slug}/replay`, ALL_TIME), 202);
    const replayed = (await receiver.received(23)).slice(12);
    expect(replayed.map(({ body }) => `${body}`)).toEqual(replayed.map((each) => bodies[ids.indexOf(eventIdOf(each))]));

    const { job } = answer(await api.post(`/apps/${app_slug}/erase`, { all: true }), 202);
    await until("the erasure", async () => answer(await api.get(`/jobs/${job.id}`)).job.status === "done");
    expect([await count("blocks"), onNode ? await bucket.names("blocks") : []]).toEqual([0, []]);
  });
});
