import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkSourceConfig, credentialHeaders, describeProviders, resign } from "./index.ts";
import { INBOUND_URL, judge, NO_SOURCE, NOW_MS, textOf, withBody, withHeaders } from "./samples/harness.ts";
import { newSample, samples, standInFetch } from "./samples/index.ts";
import { request } from "./samples/sample.ts";

const seed = 20_260_601;
const events = samples.map((sample) => sample.event(INBOUND_URL, NOW_MS));
const headerValue = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.base64String({ maxLength: 100 }),
  fc.constantFrom(
    "",
    "t=,v1=",
    "t=NaN,v1=00",
    "ts=1;h1=é",
    "v1,",
    "v1a,AAAA v2a,",
    "sha256=",
    "Basic ",
    "gzip",
    "br",
    "-1",
    "9".repeat(400),
  ),
);
const anyBody = fc.oneof(fc.uint8Array(), fc.json(), fc.string({ unit: "binary" }));
const anyUrl = fc.oneof(
  fc.constant(INBOUND_URL),
  fc.string({ unit: "binary" }).map((tail) => INBOUND_URL + tail),
  fc.string(),
);
const anyMethod = fc.constantFrom("POST", "PUT", "PATCH", "DELETE");

function anyHeaders(names) {
  return fc.dictionary(fc.constantFrom(...names, "content-encoding"), headerValue);
}

/** The same JSON with some of its values replaced, which reaches deeper than random bytes do. */
function damaged(value) {
  if (typeof value !== "object" || value === null)
    return fc.oneof({ arbitrary: fc.constant(value), weight: 4 }, fc.jsonValue());
  const inner = Array.isArray(value)
    ? fc.tuple(...value.map(damaged))
    : fc.record(Object.fromEntries(Object.entries(value).map(([key, each]) => [key, damaged(each)])));
  return fc.oneof({ arbitrary: inner, weight: 9 }, fc.jsonValue());
}

function forgeries(event) {
  const text = textOf(event);
  const bodies = [
    anyBody,
    fc.constant(text),
    ...(/^[[{]/.test(text) ? [damaged(JSON.parse(text)).map(JSON.stringify)] : []),
  ];
  return fc
    .tuple(anyMethod, anyUrl, anyHeaders([...event.headers.keys()]), fc.oneof(...bodies))
    .map(([method, url, headers, body]) =>
      request(method, url, { ...Object.fromEntries(event.headers), ...headers }, body),
    );
}

describe.each(samples.map((sample) => [sample.config.source, sample]))("%s", (source, sample) => {
  // Well formed, but signed by someone else.
  const strangers = forgeries(newSample(source).event(INBOUND_URL, NOW_MS));

  test("never fails on, or verifies, a request made without the secret", async () => {
    const property = fc.asyncProperty(strangers, async (forged) => {
      const verdict = await judge(forged, sample.config);
      expect(verdict).toMatchObject(verdict.isChallenge ? { reply: { status: 401 } } : { kind: "rejected", source });
      expect(["event", "reply"]).toContain((await judge(forged, { ...sample.config, secrets: [] })).kind);
      for (const value of Object.values(resign(forged, sample.config, NOW_MS))) expect(value).toMatch(/^[ -~]+$/);
    });
    await fc.assert(property, { seed, numRuns: 30 });
  });

  const event = sample.event(INBOUND_URL, NOW_MS);
  if (!sample.signs || !textOf(event).includes("sample-0001")) return;
  test("never accepts its own signature on other content", async () => {
    const property = fc.asyncProperty(fc.stringMatching(/^[\w.]{0,20}$/), async (id) => {
      const changed = withBody(event, textOf(event).replaceAll("sample-0001", id));
      expect((await judge(changed, sample.config)).kind).toBe("rejected");
    });
    await fc.assert(property, { seed, numRuns: 10 });
  });
});

test("an app with no source accepts anything, verifies nothing and fetches nothing", async () => {
  const names = events.flatMap((event) => [...event.headers.keys()]);
  const requests = fc.tuple(
    fc.oneof(...events.map(forgeries)),
    anyHeaders(names),
    fc.constantFrom("POST", "GET", "HEAD"),
  );
  let fetches = 0;
  const fetch = (url) => {
    fetches++;
    return standInFetch(url);
  };
  const property = fc.asyncProperty(requests, async ([forged, headers, method]) => {
    const result = await judge({ ...withHeaders(forged, headers), method }, NO_SOURCE, { fetch });
    expect(result).toMatchObject(
      result.kind === "reply" || method !== "POST" ? { kind: "reply" } : { kind: "event", signatureValid: null },
    );
    expect(result.identity?.signed).not.toBe(true);
  });
  await fc.assert(property, { seed, numRuns: 1000 });
  expect(fetches).toBe(0);
});

test("no settings make anything throw, or let an unsigned request through", async () => {
  const configs = fc.constantFrom(...describeProviders()).chain(({ name, options }) =>
    fc.record({
      source: fc.constant(name),
      secrets: fc.array(headerValue, { minLength: 1, maxLength: 3 }),
      options: fc.dictionary(
        fc.constantFrom("constructor", ...options.map((option) => option.name)),
        fc.oneof(headerValue, fc.jsonValue()),
      ),
    }),
  );
  const property = fc.asyncProperty(configs, async (config) => {
    expect(checkSourceConfig(config)?.field ?? "provider_").toMatch(/^provider_/);
    expect(credentialHeaders(config)).toContain("authorization");
    const event = events[samples.findIndex((sample) => sample.config.source === config.source)];
    expect((await judge(event, config)).kind).toBe("rejected");
  });
  await fc.assert(property, { seed, numRuns: 1000 });
});
