// biome-ignore-all lint/suspicious/noTemplateCurlyInString: Such text must survive the file.

import { Seeded } from "@anyhook/testkit";
import { selfSignedCertificate } from "@anyhook/testkit/certificate";
import { expect } from "vitest";
import { answer, newAccount, relay, request, test } from "../helpers.ts";
import { person } from "./cli.fixture.ts";

const SEEDS = Array.from({ length: Number(process.env.EXPORT_SEEDS ?? 1) }, (_, seed) => seed);
/** Text that YAML, a variable or a terminal would take for something else. */
const TEXTS = [
  "007",
  "1e3",
  "true",
  "null",
  "~",
  "*a",
  "a: b #c",
  "${A}",
  "$${A}",
  "$",
  "<<",
  "Müller\u202e",
  "- x",
  "'\"",
];
const { cert, key } = selfSignedCertificate();
const ORIGIN = "http://127.0.0.1:1";

/** Each option's values. Every secret is one of a kind, and holds `hunter`. */
function generators(random) {
  const text = () => random.pick(TEXTS);
  const secret = () => `hunter${random.bytes(12).toString("hex")}`;
  const of =
    (...values) =>
    () =>
      random.pick(values);
  const app = {
    dedupe: of(false),
    dedupe_key: of("id", "header:x-id"),
    split: of(true, "data.items", "0"),
    reply: () => ({ status: 202, body: `${text()}\r\n ${text()}\u0085\n` }),
    allowed_addresses: of(["192.0.2.0/24", "::1"]),
    retention_days: of(1, 90),
    search_keys: of(["a.b", "header:x-a"], ["1"]),
    expect_every: of("1d"),
  };
  const destination = {
    timeout_s: of(1, 300),
    headers: () => ({ "x-key": secret(), 1: secret() }),
    resign: of(false),
    signature: of("standard-webhooks"),
    no_retry_on: of([400, "5xx"], "410"),
    transform: () => ({
      code: `function handler(webhook) {${random.pick(["\n", "\r\n"])}\treturn \`\${webhook}\`; \n}`,
      ...(random.chance(0.5) && { env: { A: secret() } }),
    }),
    enabled: of(false),
    retry_schedule: of([], ["1s", "2h"]),
    delay: of("30s"),
    forward_path: of(false),
    event_types: () => [text(), "invoice.*"],
    match: () => ({ "a.b": random.pick([text(), 7, 1.5, null, false]) }),
    filter: () => ({
      body: { [text().replaceAll("$", "")]: { $in: [text(), 1] }, id: "9007199254740993", a: null, b: {} },
    }),
    max_concurrency: of(1, 1000),
    rate_per_s: of(0.01, 5),
    order_key: of("*", "header:x-a"),
    alert_after: of(null, "10m", "1h"),
  };
  const sources = [
    () => ({}),
    () => ({ source: "stripe" }),
    () => ({ source: "github", provider_secrets: [secret(), secret()] }),
    () => ({ source: "meta", provider_secrets: [secret()], provider_options: { verify_token: secret() } }),
    () => ({
      source: "hmac",
      provider_options: { header: "x-s", timestamp_header: "x-t", tolerance_s: 5, prefix: text() },
    }),
  ];
  const aws = () => ({ type: "aws", access_key_id: "123", secret_access_key: secret(), region: "us-east-1" });
  const oauth2 = () => ({
    type: "oauth2",
    token_url: `${ORIGIN}/?k=${secret()}`,
    client_id: text(),
    client_secret: secret(),
  });
  const places = [
    () => ({ url: `${ORIGIN}/same` }),
    () => ({ url: `${ORIGIN}/a?token=${secret()}` }),
    () => ({ url: `http://ada:${secret()}@127.0.0.1:1/b` }),
    () => ({ url: ORIGIN, auth: { type: "basic", username: secret(), password: "" } }),
    () => ({ url: ORIGIN, auth: oauth2() }),
    () => ({ kind: "sqs", url: `${ORIGIN}/123456789012/queue`, auth: aws(), headers: null }),
    () => ({ kind: "s3", url: `${ORIGIN}/bucket/`, auth: aws(), headers: null }),
    () => ({
      kind: "amqp",
      url: `amqp://ada:${secret()}@127.0.0.1:1/`,
      exchange: text(),
      routing_key: text(),
      no_retry_on: null,
    }),
    () => ({ url: "https://127.0.0.1:1/", tls: { ca: cert, cert, key } }),
    () => ({ kind: "pull" }),
  ];
  return { app, destination, sources, places, text, secret };
}

function drawApps(random, count) {
  const { app, destination, sources, places, text } = generators(random);
  const some = (options) =>
    Object.fromEntries(Object.entries(options).flatMap(([name, draw]) => (random.chance(0.4) ? [[name, draw()]] : [])));
  return Array.from({ length: count }, (_, number) => ({
    name: random.pick([`app-${number}`, `${number}`, text()]),
    ...random.pick(sources)(),
    ...some(app),
    destinations: [...new Set([text(), text(), text()])].map((name) => {
      const place = random.pick(places)();
      return { ...((place.kind === "pull" || random.chance(0.7)) && { name }), ...some(destination), ...place };
    }),
  }));
}

/** What was given in the place of each mask, in the file's order. */
function secretsIn(shown, given) {
  if (typeof shown === "string") return shown.includes("********") ? [given] : [];
  return Object.entries(shown ?? {}).flatMap(([key, inner]) => secretsIn(inner, given?.[key]));
}

test("the test draws every option that the file has", async () => {
  const { body: schema } = await request(`${relay.url}/api/v1/config/schema`, { method: "GET" });
  const { destinations, ...options } = schema.properties.apps.additionalProperties.properties;
  const apps = drawApps(new Seeded("all"), 100);
  const missing = (fields, drawn) => Object.keys(fields).filter((field) => !drawn.some((one) => field in one));
  expect(missing(options, apps)).toEqual([]);
  const drawn = apps.flatMap((app) => app.destinations);
  expect(missing(destinations.additionalProperties.properties, drawn)).toEqual(["pull", "signing_secret"]);
});

test.for(SEEDS)("an exported account applies to itself and to an empty one (seed %i)", async (seed) => {
  const random = new Seeded(`export ${seed}`);
  const [original, copy] = await Promise.all([1, 2].map(() => newAccount({ scale: true })));
  for (const { api, appPath } of [original, copy]) answer(await api.delete(appPath), 204);
  const given = { apps: {}, alert_channels: [1, 2].map(() => ({ url: `${ORIGIN}/${generators(random).secret()}` })) };
  for (const body of drawApps(random, 10))
    given.apps[answer(await original.api.post("/apps", body), 201).app.slug] = body;
  for (const channel of given.alert_channels) answer(await original.api.post("/alert-channels", channel), 201);

  const [there, here] = [person(original), person(copy)];
  const { out: text } = await there.run("config export");
  expect(text).not.toMatch(/hunter|\u202e|\u0085|\r/);
  const file = there.save("anyhook.yaml", text);
  const values = secretsIn(answer(await original.api.get("/config")), given);
  const names = text.match(/(?<=\$\{)\w+(?=:-)/g);
  expect(names).toHaveLength(values.length);
  const secrets = Object.fromEntries(names.map((name, index) => [name, values[index]]));

  const applied = await here.run(`apply ${file} --yes`, secrets);
  expect(applied, applied.err).toMatchObject({ code: 0, out: expect.not.stringContaining("hunter") });
  const checks = [
    there.run(`apply ${file} --check --prune`),
    ...[there, here].map(({ run }) => run(`apply ${file} --prune`, secrets)),
  ];
  for (const { code, out, err } of await Promise.all(checks))
    expect({ code, out }, err).toEqual({ code: 0, out: "No changes.\n" });

  // Read through another route, so that what the export leaves out would show.
  async function settingsOf({ api }) {
    const apps = answer(await api.get("/apps")).apps.map(
      ({ id, inboundUrl, createdAt, warnings, destinations, ...app }) => {
        const named = destinations.map(({ id, signing_secret_hint, ...one }) => [
          one.name ?? `unnamed-${id.slice(-6)}`,
          one,
        ]);
        return [
          app.slug,
          { ...app, destinations: Object.fromEntries(named.map(([name, one]) => [name, { ...one, name }])) },
        ];
      },
    );
    const channels = answer(await api.get("/alert-channels")).channels.map(({ url }) => url);
    return { apps: Object.fromEntries(apps), channels };
  }
  expect(await settingsOf(copy)).toEqual(await settingsOf(original));
});
