import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { json } from "node:stream/consumers";
import { ADMIN_TOKEN, quickstart, startRelay, until } from "@anyhook/testkit";
import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";

const host = inject("host");
const MAX_BODY_BYTES = host?.program === "edge" ? 5 * 2 ** 20 : 100 * 2 ** 20;

/** Declares a length, sends one byte of it, and gives the answer whenever that comes. */
function stall(url, declaredBytes) {
  const upload = request(url, { method: "POST", headers: { "content-length": declaredBytes }, agent: false });
  upload.on("error", () => {}).write("{");
  return once(upload, "response").then(async ([response]) => {
    const { detail } = await json(response);
    upload.destroy();
    return [response.statusCode, "retry-after" in response.headers, detail];
  });
}

// The bounds are the process's, whatever its database.
describe.skipIf(!host || (host.program === "node" && !host.postgresUrl && inject("postgresUrl")))(
  "past a bound",
  () => {
    let relay = null;
    const newAccount = () => quickstart(relay.url, {}, ADMIN_TOKEN);
    const logged = (cause) => until(`${cause} in the log`, () => relay.output().includes(`"cause":"${cause}"`));
    beforeAll(async () => {
      relay = await startRelay(host, {
        ...{ ANYHOOK_UPLOAD_TIMEOUT: "3s", ANYHOOK_INGEST_PER_S: "1", ANYHOOK_MAX_CONNECTIONS: "40" },
        ANYHOOK_MAX_BODY_BYTES: `${MAX_BODY_BYTES}`,
      });
    });
    afterAll(() => relay.remove());

    test("uploads that declare much and stall refuse nobody, and get 503 in the end", async () => {
      const slow = await Promise.all(Array.from({ length: 6 }, newAccount));
      const neighbour = await newAccount();
      const uploads = slow.flatMap(({ inbound_url }) => [1, 2, 3].map(() => stall(inbound_url, MAX_BODY_BYTES)));
      await Promise.all([neighbour, ...slow].map((account) => account.send()));
      expect(await Promise.all(uploads)).toEqual(Array(18).fill([503, true, "The body did not arrive within 3 s."]));
      expect((await slow[0].api.get("/events")).body.events).toHaveLength(1);
      await logged("upload_timeout");
    });

    test("an account that passes its rate gets 429, and no other does", async () => {
      const [busy, neighbour] = [await newAccount(), await newAccount()];
      const answers = [];
      await until("a refusal", async () => {
        answers.push(await fetch(busy.inbound_url, { method: "POST", body: "{}" }));
        return !answers.at(-1).ok;
      });
      const refusal = answers.pop();
      expect([refusal.status, refusal.headers.get("retry-after"), (await refusal.json()).error]).toEqual([
        429,
        "1",
        "rate_limited",
      ]);
      expect(answers.length).toBeGreaterThanOrEqual(10);
      expect((await busy.api.get("/events?limit=200")).body.events).toHaveLength(answers.length);
      await logged("ingest_rate");
      await neighbour.send();
    });

    test("a connection too many gets 503", async () => {
      const { inbound_url } = await newAccount();
      const idle = Array.from({ length: 40 }, () => connect(Number(relay.env.PORT), "127.0.0.1"));
      await Promise.all(idle.map((socket) => once(socket, "connect")));
      expect(await stall(inbound_url, 1)).toEqual([503, true, "The relay has too many connections."]);
      for (const socket of idle) socket.destroy();
      await logged("connections");
      await until("room again", async () => (await stall(inbound_url, 1))[0] === 200);
    });
  },
);
