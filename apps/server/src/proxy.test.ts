import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { Deadline } from "@anyhook/core";
import { freePort, isMissing, runProgram, startReceiver, temporaryDirectory, until } from "@anyhook/testkit";
import { selfSignedCertificate } from "@anyhook/testkit/certificate";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { readProxy } from "./proxy.ts";
import { createSender } from "./sender.ts";

test("the relay's own setting comes first, and one that cannot be used stops the start", () => {
  const usual = { https_proxy: "proxy.example.com:3128", NO_PROXY: "shop.example.com" };
  expect(readProxy(usual)).toMatchObject({ httpsProxy: "http://proxy.example.com:3128/", noProxy: "shop.example.com" });
  expect(readProxy({ ...usual, ANYHOOK_OUTBOUND_PROXY: "https://own" })).toMatchObject({
    httpProxy: "https://own/",
    noProxy: "",
  });
  expect(readProxy({ HTTP_PROXY: " ", NO_PROXY: "*" })).toBeUndefined();
  expect(() => readProxy({ HTTPS_PROXY: "socks5://ada:hunter2@proxy" })).toThrow(
    /^HTTPS_PROXY must be an http(?!.*hunter2)/,
  );
});

describe.skipIf(isMissing("tinyproxy"))("through a real proxy", () => {
  let proxy = null;
  let proxyUrl = "";
  const folder = temporaryDirectory();
  beforeAll(async () => {
    const port = await freePort();
    writeFileSync(join(folder, "settings"), `Listen 127.0.0.1\nPort ${port}\nBasicAuth ada hunter2\nLogLevel Info\n`);
    proxy = runProgram(["tinyproxy", "-d", "-c", join(folder, "settings")], {});
    proxyUrl = `http://ada:hunter2@127.0.0.1:${port}`;
    await until("the proxy to start", () => proxy.output().includes("Accepting connections"));
  });
  afterAll(async () => {
    await proxy?.signal("SIGKILL");
    rmSync(folder, { recursive: true });
  });

  function senderWith(env, privateDestinations = true) {
    const lookup = (_name, { all }, done) => done(null, all ? [{ address: "127.0.0.1", family: 4 }] : "127.0.0.1", 4);
    const sender = createSender({ privateDestinations, ingestUrl: "" }, lookup, readProxy(env));
    onTestFinished(sender.close);
    return async (url, tls = undefined) => {
      const deadline = new Deadline(60_000);
      const request = {
        url: new URL(url),
        method: "POST",
        headers: new Map([["x-note", "kept"]]),
        body: Buffer.from([0, 255]),
        tls,
      };
      return (await sender.send(request, deadline).finally(() => deadline.cancel())).status;
    };
  }

  test("plain http is passed on, unless NO_PROXY names its host or the guard refuses it", async () => {
    const receiver = await startReceiver();
    onTestFinished(receiver.close);
    await senderWith({ HTTP_PROXY: proxyUrl })(`${receiver.url}/hook?a=1`);
    await senderWith({ HTTP_PROXY: proxyUrl, NO_PROXY: "example.com, 127.0.0.1" })(receiver.url);
    const byName = senderWith({ ANYHOOK_OUTBOUND_PROXY: proxyUrl }, false)(`http://localhost:${receiver.port}/`);
    await expect(byName).rejects.toThrow("127.0.0.1 is a private or reserved address");

    const [proxied, direct, ...others] = receiver.requests;
    expect(proxied).toMatchObject({
      target: "/hook?a=1",
      body: Buffer.from([0, 255]),
      headers: { "x-note": "kept", via: expect.stringContaining("tinyproxy") },
    });
    expect([proxied.headers["proxy-authorization"], direct.headers.via, others]).toEqual([undefined, undefined, []]);
  });

  test("https is tunnelled, with the destination's own certificates", async () => {
    const own = selfSignedCertificate();
    const server = createServer({ ...own, ca: own.cert, requestCert: true }, (_, response) => response.end());
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close().closeAllConnections());
    const host = `127.0.0.1:${server.address().port}`;
    const send = senderWith({ HTTPS_PROXY: proxyUrl });
    expect(await send(`https://${host}/`, { ...own, ca: own.cert })).toBe(200);
    await until("the proxy's log", () => proxy.output().includes(`CONNECT ${host}`));
    await expect(send(`https://${host}/`)).rejects.toThrow(/self.signed/);
    await expect(senderWith({ HTTPS_PROXY: proxyUrl.replace("hunter2", "wrong") })(`https://${host}/`)).rejects.toThrow(
      /Proxy response \(40[17]\)/,
    );
  });
});
