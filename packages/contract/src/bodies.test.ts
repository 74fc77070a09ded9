import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import Stripe from "stripe";
import { expect } from "vitest";
import { eventIdOf, expectSignedWith, inBatches, JSON_TYPE, newRoute, relay, request, test } from "./helpers.ts";

const BINARY = Buffer.from([0x00, 0x01, 0xff, 0xfe]);
const MULTIPART = Buffer.concat([
  Buffer.from('--edge\r\nContent-Disposition: form-data; name="file"; filename="a.bin"\r\n\r\n'),
  BINARY,
  Buffer.from("\r\n--edge--\r\n"),
]);

test.for([
  ["JSON with only a space", "application/json", "{ }"],
  ["JSON with odd order and escapes", "application/json", '{"b" :"\\u001B",\r\n\t"2":1.0, "1":"\\/","b":1e2}\n'],
  ["JSON with a byte order mark", "application/json", '\ufeff{"a":1}'],
  ["broken JSON", "application/json", '{"a":'],
  ["an id of 19 digits", "application/json", '{"id":9007199254740993123}'],
  ["emoji", "application/json; charset=utf-8", '{"text":"👩‍👩‍👧 日本語"}'],
  ["markup and a formula", "text/html", "<script>alert(1)</script>=cmd()"],
  ["a form", "application/x-www-form-urlencoded", "b=2&a=x+y%20z&a=%7e"],
  ["a multipart upload", "multipart/form-data; boundary=edge", MULTIPART],
  ["binary", "application/octet-stream", BINARY],
  ["Latin-1 text", "text/plain; charset=iso-8859-1", Buffer.from("café crème", "latin1")],
  ["text with no content type", undefined, "plain"],
])("%s arrives and reads back as the same bytes", async ([, contentType, content]) => {
  const route = await newRoute();
  const body = Buffer.from(content);
  const received = await route.forward({ body, headers: contentType ? { "content-type": contentType } : {} });
  expect(received.body).toEqual(body);
  expect(received.headers["content-type"]).toBe(contentType);
  expect(received.headers["content-length"]).toBe(`${body.length}`);
  expectSignedWith(received, route.signing_secret);

  const id = eventIdOf(received);
  expect(await route.event(id)).toMatchObject({
    inboundBody: typeof content === "string" ? content : null,
    bodyBytes: body.length,
  });
  const download = await request(`${relay.url}/api/v1/events/${id}/body`, {
    method: "GET",
    headers: { authorization: `Bearer ${route.api_key}` },
  });
  expect(download.bytes).toEqual(body);
  expect(download.headers["content-type"]).toBe("application/octet-stream");
  expect(download.headers["content-disposition"]).toMatch(/^attachment/);
});

test.for([
  ["its type is read from an inflated copy", () => gzipSync('{"type":"order.paid"}'), "order.paid"],
  ["one that inflates to 64 MiB has no type", () => gzipSync(`{"pad":"${" ".repeat(2 ** 26)}","type":"a"}`), null],
  ["a corrupt one has no type", () => gzipSync('{"type":"order.paid"}').subarray(0, 14), null],
])("a gzip body is forwarded still compressed: %s", async ([, compress, eventType]) => {
  const route = await newRoute();
  const body = compress();
  const received = await route.forward({ body, headers: { ...JSON_TYPE, "content-encoding": "gzip" } });
  expect(received.body.equals(body)).toBe(true);
  expect(received.headers["content-encoding"]).toBe("gzip");
  expectSignedWith(received, route.signing_secret);
  expect(await route.event(eventIdOf(received))).toMatchObject({ eventType, bodyBytes: body.length });
});

test("a chunked body is read to its end and forwarded with a length", async () => {
  const route = await newRoute();
  const body = Buffer.from("split 🙂 here");
  const received = await route.forward({ chunks: [body.subarray(0, 8), body.subarray(8, 9), body.subarray(9)] });
  expect(received.body).toEqual(body);
  expect(received.headers["content-length"]).toBe(`${body.length}`);
  expect(received.headers["transfer-encoding"]).toBeUndefined();
});

test("a sender that waits for 100 Continue is told to go on", async () => {
  const route = await newRoute();
  const received = await route.forward({ body: "after the wait", headers: { expect: "100-continue" } });
  expect(received.body.toString()).toBe("after the wait");
  expect(received.headers.expect).toBeUndefined();
});

test("the log shows text of up to 1 MiB, and leaves more to the download", async () => {
  const route = await newRoute();
  const text = "x".repeat(2 ** 20);
  expect((await route.event(await route.send(text))).inboundBody === text).toBe(true);
  const id = await route.send(`${text}y`);
  expect(await route.event(id)).toMatchObject({ inboundBody: null, bodyBytes: text.length + 1 });
  expect((await route.api.get(`/events/${id}/body`)).body === `${text}y`).toBe(true);
  await route.receiver.received(2);
});

test("all of GitHub's example payloads arrive byte for byte, and Stripe's SDK accepts each signature", async () => {
  const definitions = createRequire(import.meta.url)("@octokit/webhooks-examples");
  const payloads = definitions.flatMap(({ name, examples }) =>
    // Indented, so that a relay which parsed and rewrote the JSON would change it.
    examples.map((example) => ({ name, body: Buffer.from(JSON.stringify(example, null, 1)) })),
  );
  expect(payloads).toHaveLength(329);

  const route = await newRoute();
  const ids = await inBatches(payloads, ({ name, body }) => route.send(body, { ...JSON_TYPE, "x-github-event": name }));
  await route.expectDelivered(ids);
  const arrivals = new Map(route.receiver.requests.map((received) => [eventIdOf(received), received]));
  for (const [index, { name, body }] of payloads.entries()) {
    const { headers, body: arrived } = arrivals.get(ids[index]);
    expect(arrived.equals(body), `${name}, payload ${index}`).toBe(true);
    expect(headers["x-github-event"]).toBe(name);
    expect(Stripe.webhooks.signature.verifyHeader(arrived, headers["anyhook-signature"], route.signing_secret)).toBe(
      true,
    );
  }
});
