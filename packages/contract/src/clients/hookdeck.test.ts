import { createHmac } from "node:crypto";
import { join } from "node:path";
import { ROOT, until } from "@anyhook/testkit";
import { expect } from "vitest";
import { answer, JSON_TYPE, newAccount, newReceiver, request, test } from "../helpers.ts";
import { person } from "./cli.fixture.ts";
import { connectionsTo, transformations } from "./hookdeck.fixture.ts";

test("a dozen of Hookdeck's connections are imported and applied, and route events as their rules say", async () => {
  const failureOf = ({ body }) => (JSON.parse(body).n === 1 ? 503 : 501);
  const receiver = await newReceiver((got) => (got.target.startsWith("/flaky") ? failureOf(got) : 200));
  const account = await newAccount({ scale: true });
  const { save, run } = person(account, join(ROOT, "dist/anyhook.js"));
  const files = [save("connections.json", connectionsTo(receiver.url)), save("transformations.json", transformations)];

  const [imported, mistaken] = await Promise.all(
    [files.join(" "), files[1]].map((names) => run(`config import hookdeck ${names}`)),
  );
  expect(mistaken).toMatchObject({ code: 2, out: "", err: expect.stringMatching(/holds no connection.\n$/) });
  for (const warning of [
    /\/europe: .*query is left out/,
    /\/held: It is paused/,
    /\/retired: It is disabled/,
    /\/laptop: .*listen shop-orders=3000\/hooks/,
    /\/query: Its deduplicate rule did not carry over/,
    /\/late: Hookdeck ran its filter after the transformation/,
    /^unknown: .*PROPERTY_FINDER.*accepts any request/m,
    /\/scriptless: http_method PUT/,
    /\/scriptless: .*trs_2 has no code.*paused/,
    /\/odd: Its alert rule/,
    /\/odd: .*\$regex is not an operator/,
    /\/odd: Its 50 retries become 9/,
    /holds the export's secrets of .*github\/pushes/,
  ])
    expect(imported.err).toMatch(warning);
  expect(imported.err).not.toMatch(/\/(large|slim|flaky):/);

  const secrets = {
    SHOP_ORDERS_EUROPE_AUTHORIZATION: "bearer-1",
    GITHUB_SECRET: "github-key",
    SIGNED_QUERY_URL: "query-1",
    KEYED_SECRET: "token-1",
    UNKNOWN_ODD_CLIENT_SECRET: "client-1",
  };
  expect(imported.err).toContain(`${Object.keys(secrets).join(", ")}.`);
  const applied = await run(`apply ${save("anyhook.yaml", imported.out)} --yes`, secrets);
  expect(applied.code, applied.err).toBe(0);

  const apps = Object.fromEntries(answer(await account.api.get("/apps")).apps.map((app) => [app.slug, app]));
  expect(apps["shop-orders"].destinations).toMatchObject([
    { rate_per_s: 10 },
    {},
    { max_concurrency: 3 },
    {},
    { enabled: false },
  ]);
  expect(apps.github.destinations).toMatchObject([{ delay: "500ms" }]);
  expect(apps.unknown.destinations).toMatchObject([
    { enabled: false },
    { enabled: false, retry_schedule: [...Array(8).fill("1m"), "42m"] },
  ]);

  const send = (slug, n, headers = {}, suffix = "") =>
    request(apps[slug].inboundUrl, { body: `{"n":${n}}`, headers: { ...JSON_TYPE, ...headers }, suffix });
  const hmac = (hash, key, n, encoding) => createHmac(hash, key).update(`{"n":${n}}`).digest(encoding);
  const github = (n, event, key) =>
    send("github", n, { "x-github-event": event, "x-hub-signature-256": `sha256=${hmac("sha256", key, n, "hex")}` });
  const accepted = await Promise.all([
    send("shop-orders", 1, { "x-region": "eu" }),
    send("shop-orders", 2, { "x-region": "eu" }, "/v2/orders?v=2"),
    send("shop-orders", 3),
    github(4, "push", "github-key"),
    github(5, "issues", "github-key"),
    send("signed", 6, { "x-sig": hmac("sha1", "hmac-key", 6, "base64") }),
    send("keyed", 1, { "x-key": "token-1" }),
    send("keyed", 7, { "x-key": "token-1" }),
  ]);
  expect(accepted.map((response) => answer(response))[0]).toEqual({ ok: true });
  for (const refused of await Promise.all([github(8, "push", "other"), send("signed", 8), send("keyed", 1)]))
    answer(refused, 401);

  await until("all but the paused backlog to end", async () => {
    const healths = await Promise.all(
      Object.keys(apps).map(async (slug) => answer(await account.api.get(`/apps/${slug}/health`))),
    );
    return healths
      .flatMap(({ destinations }) => destinations)
      .every(({ state, backlog }) => state === "paused" || backlog === 0);
  });
  const seen = receiver.requests.map(({ target, body, headers }) =>
    [target, body, headers.authorization ?? headers["x-api"]].join(" ").trim(),
  );
  expect(seen.sort()).toEqual([
    '/europe {"n":2} Bearer bearer-1',
    ...Array(3).fill('/flaky {"n":1}'),
    '/flaky {"n":3}',
    '/large {"n":3}',
    '/large/v2/orders?v=2 {"n":2}',
    '/late {"label":"eu-1"} k1',
    `/pushes {"n":4} Basic ${btoa("ada:open")}`,
    '/query?key=query-1 {"n":6}',
    '/slim/v2/orders?v=2 {"label":"eu-2"}',
  ]);
});
