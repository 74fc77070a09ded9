import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { TLSSocket } from "node:tls";
import { connectPostgres, openSession } from "@anyhook/db/drivers/postgres";
import { commandOf, quickstart, runProgram, until } from "@anyhook/testkit";
import { selfSignedCertificate } from "@anyhook/testkit/certificate";
import { test } from "vitest";
import { deployment, POSTGRES, postgresUrl } from "./processes.fixture.ts";

const certificate = selfSignedCertificate();

function errorResponse(code, message) {
  const packet = Buffer.from(`E....SERROR\0C${code}\0M${message}\0\0`);
  packet.writeInt32BE(packet.length - 1, 1);
  return packet;
}

/** Ends TLS in front of Postgres, as Neon's proxy does. Its `mode` can be changed while it runs. */
async function behindTls(context) {
  const { env, start } = await deployment(context, POSTGRES);
  const url = new URL(env.DATABASE_URL);
  const postgresPort = Number(url.port);
  const front = { mode: "pass" };
  const server = createServer((socket) => {
    socket.on("error", () => {});
    socket.once("data", () => {
      socket.write("S");
      if (front.mode === "drop") return socket.once("data", () => socket.end());
      const secure = new TLSSocket(socket, { isServer: true, ...certificate }).on("error", () => {});
      if (front.mode === "pass") pipeline(secure, connect(postgresPort, "127.0.0.1"), secure, () => {});
      else secure.once("data", () => secure.end(errorResponse("XX000", "password authentication failed for user 'a'")));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.onTestFinished(() => void server.close());
  url.port = `${server.address().port}`;

  const caPath = join(env.ANYHOOK_DATA_DIR, "ca.pem");
  writeFileSync(caPath, certificate.cert);
  async function refusalOf(query) {
    const refused = runProgram(commandOf("node"), { ...env, DATABASE_URL: `${url}?${query}` });
    context.expect(await refused.exited).toBe(1);
    return refused.output();
  }
  return { front, url, caPath, start, refusalOf };
}

test.skipIf(!postgresUrl)(
  "a certificate of the server's own is refused until sslrootcert names it",
  async (context) => {
    const { url, caPath, refusalOf } = await behindTls(context);
    context
      .expect(await refusalOf("sslmode=require"))
      .toMatch(/^anyhook: DATABASE_URL .*self-signed.*sslrootcert=.*\n$/);

    for (const query of [
      "sslrootcert=system",
      "uselibpqcompat=true&sslrootcert=system&sslmode=require",
      "sslmode=prefer",
    ]) {
      await context.expect(openSession(`${url}?${query}`, 60_000), query).rejects.toThrow("sslrootcert=");
    }
    for (const query of [`sslmode=require&sslrootcert=${caPath}`, "uselibpqcompat=true&sslmode=require"]) {
      const driver = connectPostgres({ url: `${url}?${query}`, maxConnections: 1, connectTimeoutMs: 60_000 });
      context.expect((await driver.query("select 1").finally(driver.close)).rows).toEqual([[1]]);
    }
  },
);

test.skipIf(!postgresUrl)(
  "a wrong password at Neon, or a missing sslrootcert file, stops the start",
  async (context) => {
    const { front, caPath, refusalOf } = await behindTls(context);
    front.mode = "refuse";
    context.expect(await refusalOf(`sslrootcert=${caPath}`)).toMatch(/^anyhook: DATABASE_URL .*password.*\n$/);
    context.expect(await refusalOf("sslrootcert=mistyped.pem")).toMatch(/^anyhook: DATABASE_URL .*mistyped.pem.*\n$/);
  },
);

test.skipIf(!postgresUrl)(
  "a dropped handshake is waited out, and sslrootcert=system then connects",
  async (context) => {
    const { front, url, caPath, start } = await behindTls(context);
    front.mode = "drop";
    const relay = await start({
      DATABASE_URL: `${url}?sslmode=require&sslrootcert=system`,
      NODE_EXTRA_CA_CERTS: caPath,
    });
    await until("the outage to be logged", () => relay.output().includes("is away"));
    front.mode = "pass";
    await until("the database", () => relay.output().includes("the database is back"));
    context.expect((await quickstart(relay.url)).app_slug).toBe("webhooks");
    context.expect(relay.output()).not.toContain("WARNING");
  },
);
