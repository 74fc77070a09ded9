import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  ADMIN_TOKEN,
  apiClient,
  commandOf,
  ENCRYPTION_KEY,
  freePort,
  launch,
  queryPostgres,
  quickstart,
  ROOT,
  runProgram,
  startReceiver,
  startRelay,
  temporaryDirectory,
  until,
} from "@anyhook/testkit";
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";
import { browser, claimTokenOf, dumpOf, invitationTo, newEmail, PASSWORD } from "./people.ts";

const { url, adminToken } = inject("relay");
const host = inject("host");

describe("email and password", () => {
  test("sign up, out and in again, however the email is typed", async () => {
    const [email, ada] = [newEmail(), browser()];
    expect((await ada.call("GET", "/api/v1/session")).body).toEqual({
      user: null,
      accounts: [],
      signup_open: true,
      github: expect.any(Boolean),
      oidc: expect.any(Boolean),
      mail: expect.any(Boolean),
    });
    const { headers } = await ada.signUp(` ${email.toUpperCase()} `);
    expect(headers.get("set-cookie")).toMatch(/HttpOnly.*SameSite=Lax/);
    expect(await ada.email()).toBe(email);

    const copy = browser(url, { cookie: headers.get("set-cookie").split(";")[0] });
    expect(await copy.email()).toBe(email);
    expect((await ada.auth("sign-out")).status).toBe(200);
    expect([await ada.email(), await copy.email()]).toEqual([null, null]);
    expect((await copy.call("GET", "/api/v1/apps")).status).toBe(401);

    expect((await ada.signIn(`\t${email.replace("example", "Example")}\n`)).status).toBe(200);
    expect(await ada.email()).toBe(email);
  });

  test("a wrong password and an unknown email get the same answer, which says whom to ask", async () => {
    const email = newEmail();
    await browser().signUp(email);
    const [wrong, unknown] = [await browser().signIn(email, "not the one"), await browser().signIn(newEmail())];
    expect([wrong.status, wrong.body]).toEqual([401, unknown.body]);
    expect(wrong.body).toMatchObject({
      code: "INVALID_EMAIL_OR_PASSWORD",
      fix: expect.stringMatching(/reset-password/),
    });
  });

  test("an accented password matches however its letters are composed", async () => {
    const email = newEmail();
    await browser().auth("sign-up/email", { email, password: "crème brûlée".normalize("NFC") });
    expect((await browser().signIn(email, "crème brûlée".normalize("NFD"))).status).toBe(200);
  });

  test.each([
    [{ email: "ada" }, /^email must be an address/],
    [{ email: undefined }, /^email is required/],
    [{ password: "short" }, /at least 8 characters/],
    [{ password: "x".repeat(129) }, /at most 128 characters/],
    [{ password: 12345678 }, /^password must be text/],
    [{ name: "a\0b" }, /^name must be printable/],
    [{ emailVerified: true }, /^emailVerified is not a known field/],
  ])("sign-up refuses %j and names the cause", async (fields, cause) => {
    const { status, body } = await browser().auth("sign-up/email", {
      email: newEmail(),
      password: PASSWORD,
      ...fields,
    });
    expect([status, body.error, body.message]).toEqual([400, "invalid_request", body.detail]);
    expect(body.detail).toMatch(cause);
  });

  test("an email signs up once, even twice at the same time", async () => {
    const email = newEmail();
    const together = await Promise.all([browser().signUp(email), browser().signUp(email)]);
    const answers = [...together, await browser().signUp(email.toUpperCase())];
    expect(answers.map(({ body }) => body.error ?? "ok").sort()).toEqual(["conflict", "conflict", "ok"]);
  });

  test("changing the password needs the old one, and ends the other sessions", async () => {
    const [email, laptop, phone] = [newEmail(), browser(), browser()];
    await laptop.signUp(email);
    await phone.signIn(email);
    const change = (who, currentPassword) => who.auth("change-password", { currentPassword, newPassword: "a new one" });
    expect((await change(browser(), PASSWORD)).status).toBe(401);
    expect((await change(laptop, "not the one")).body.detail).toMatch(/current password is wrong/);
    expect(await phone.email()).toBe(email);

    expect((await change(laptop, PASSWORD)).status).toBe(200);
    expect([await laptop.email(), await phone.email()]).toEqual([email, null]);
    expect([(await phone.signIn(email)).status, (await phone.signIn(email, "a new one")).status]).toEqual([401, 200]);
  });

  test("a cookie with a wrong signature signs nobody in", async () => {
    const ada = browser();
    await ada.signUp(newEmail());
    const [[name, value]] = ada.cookies;
    for (const damaged of [value.split(".")[0], value.replace(".", ".A"), "%E9.%"]) {
      ada.cookies.set(name, damaged);
      expect(await ada.email()).toBeNull();
    }
  });

  test("the library's other endpoints are not there", async () => {
    const ada = browser();
    await ada.signUp(newEmail());
    for (const path of [
      "update-user",
      "delete-user",
      "send-verification-email",
      "link-social",
      "list-sessions",
      "error",
    ]) {
      for (const method of ["GET", "POST"]) expect((await ada.call(method, `/api/auth/${path}`)).status).toBe(404);
    }
    expect((await ada.call("GET", "/api/auth/sign-out")).status).toBe(405);
  });
});

test("the OpenAPI document says who may call each route", async () => {
  const { paths, components } = (await apiClient(url).get("/openapi.json")).body;
  const securityOf = (method, path) => paths[`/api/v1${path}`][method].security;
  expect(Object.keys(components.securitySchemes)).toEqual(["apiKey", "session", "adminToken"]);
  expect(securityOf("get", "/session")).toEqual([]);
  expect(securityOf("post", "/apps")).toEqual([{ apiKey: ["configure"] }, { session: [] }]);
  expect(securityOf("post", "/claims/{token}")).toEqual([{ session: [] }]);
  expect(securityOf("post", "/admin/reset-password")).toEqual([{ adminToken: [] }]);
});

describe("resetting a password", () => {
  const reset = (token, email) => apiClient(url, token).post("/admin/reset-password", { email });

  async function runCommand(email, env) {
    const command = runProgram(
      [process.execPath, join(ROOT, "dist/anyhook.js"), "admin", "reset-password", email],
      env,
    );
    return { code: await command.exited, output: command.output() };
  }

  test("needs the admin token, replaces the password and ends that person's sessions", async () => {
    const [email, ada, other] = [newEmail(), browser(), browser()];
    await Promise.all([ada.signUp(email), other.signUp(newEmail())]);
    for (const token of [undefined, "wrong", (await quickstart(url)).api_key]) {
      expect((await reset(token, email)).status).toBe(401);
    }
    expect((await ada.call("POST", "/api/v1/admin/reset-password", { email })).status).toBe(401);

    const { password } = (await reset(adminToken, ` ${email.toUpperCase()}`)).body;
    expect([await ada.email(), await other.email()]).toEqual([null, expect.any(String)]);
    expect([(await ada.signIn(email)).status, (await ada.signIn(email, password)).status]).toEqual([401, 200]);
  });

  test("a sign-in with the old password does not outlive a reset at the same time", async () => {
    const [email, browsers] = [newEmail(), [browser(), browser(), browser()]];
    await browser().signUp(email);
    await Promise.all([reset(adminToken, email), ...browsers.map((each) => each.signIn(email))]);
    expect(await Promise.all(browsers.map((each) => each.email()))).toEqual([null, null, null]);
  });

  test.runIf(host)("the command finds the relay and its token, and prints a password that works", async () => {
    const email = newEmail();
    await browser().signUp(email);
    const directory = temporaryDirectory();
    onTestFinished(() => rmSync(directory, { recursive: true }));
    writeFileSync(join(directory, "admin-token"), `${adminToken}\n`);
    for (const env of [
      { ANYHOOK_API_BASE: `${url}/api/v1/`, ANYHOOK_ADMIN_TOKEN: adminToken },
      { ANYHOOK_PUBLIC_URL: url, ANYHOOK_ADMIN_TOKEN: adminToken },
      { HOST: "0.0.0.0", PORT: new URL(url).port, ANYHOOK_DATA_DIR: directory },
    ]) {
      const { code, output } = await runCommand(email, env);
      expect(code).toBe(0);
      expect((await browser().signIn(email, /^\S+$/m.exec(output)[0])).status).toBe(200);
    }
  });

  test.runIf(host)("the command fails in one line, with the cause and the fix", async () => {
    const [website, broken] = [await startReceiver(), await startReceiver((_, response) => void response.destroy())];
    onTestFinished(() => Promise.all([website.close(), broken.close()]));
    for (const [env, line, exitCode = 1] of [
      [{}, /Nobody has signed up with this email\. Check/],
      [{ ANYHOOK_ADMIN_TOKEN: "wrong" }, /refused the token in ANYHOOK_ADMIN_TOKEN\. Set/],
      [{ ANYHOOK_ADMIN_TOKEN: "", ANYHOOK_DATA_DIR: join(ROOT, "missing") }, /no admin token.*Set ANYHOOK_ADMIN_TOKEN/],
      [{ ANYHOOK_API_BASE: "hooks" }, /ANYHOOK_API_BASE is not a plain http/],
      [{ ANYHOOK_API_BASE: website.url }, /answered 200, and not as a relay does\. Set/],
      [{ ANYHOOK_API_BASE: broken.url }, /No relay answered at .* Start it/, 3],
    ]) {
      const { code, output } = await runCommand(newEmail(), {
        ANYHOOK_API_BASE: url,
        ANYHOOK_ADMIN_TOKEN: adminToken,
        ...env,
      });
      expect([code, output]).toEqual([exitCode, expect.stringMatching(/^anyhook: .*\n$/)]);
      expect(output).toMatch(line);
    }
  });
});

test.runIf(host)("in local mode a page at localhost or at 127.0.0.1 can sign in and claim", async () => {
  for (const origin of [url, url.replace("127.0.0.1", "localhost")]) {
    const ada = browser(origin, { origin });
    expect((await ada.signUp(newEmail())).status).toBe(200);
    expect((await ada.call("POST", `/api/v1/claims/${claimTokenOf(await quickstart(url))}`)).status).toBe(200);
  }
});

const PUBLIC_URL = "https://relay.invalid";
const PUBLIC_SETTINGS = {
  ANYHOOK_PUBLIC_URL: PUBLIC_URL,
  ANYHOOK_GITHUB_CLIENT_ID: "the-client",
  ANYHOOK_GITHUB_CLIENT_SECRET: "the-client-secret",
  ANYHOOK_LOG_LEVEL: "debug",
};
describe.runIf(host)("a public relay behind a proxy", () => {
  let relay: Awaited<ReturnType<typeof startRelay>>;
  let visitors = 0;
  const visitor = () => browser(relay.url, { origin: PUBLIC_URL, "x-forwarded-for": `198.51.100.${++visitors}` });

  beforeAll(async () => {
    relay = await startRelay(host, { ...PUBLIC_SETTINGS, ANYHOOK_TRUSTED_PROXIES: "127.0.0.1" });
  });
  afterAll(() => relay.remove());

  async function owner() {
    const [email, ada, invitation] = [newEmail(), visitor(), await invitationTo(relay)];
    const signUp = await ada.signUp(email, invitation);
    await ada.call("POST", `/api/v1/claims/${invitation["x-anyhook-claim-token"]}`);
    return { email, ada, invitation, signUp };
  }

  test("signing up needs a live claim link, and signing in does not", async () => {
    const { email, invitation: used, signUp } = await owner();
    expect(signUp.headers.get("set-cookie")).toMatch(/^__Host-anyhook\.session_token=.*; Secure/);
    for (const [headers, cause] of [
      [{}, /needs a claim link or an invitation\.$/],
      [{ "x-anyhook-claim-token": "abc" }, /mistyped/],
      [used, /already been claimed/],
    ]) {
      const { status, body } = await visitor().signUp(newEmail(), headers);
      expect([status, body.error, body.detail]).toEqual([403, "signup_closed", expect.stringMatching(cause)]);
    }
    expect((await visitor().signIn(email)).status).toBe(200);
    expect((await visitor().call("GET", "/api/v1/session")).body).toMatchObject({ signup_open: false, github: true });
  });

  // Hashing a password is slow, so the cases share one owner.
  let sharedOwner: ReturnType<typeof owner>;
  test.each([
    { origin: "https://other.invalid" },
    { origin: "https://sub.relay.invalid" },
    { origin: "http://relay.invalid" },
    { origin: "null" },
    { referer: "https://other.invalid/page" },
    { "sec-fetch-site": "same-site" },
  ])("a cookie sent with %j changes nothing", async (headers) => {
    sharedOwner ??= owner();
    const { email, ada, signUp } = await sharedOwner;
    const page = browser(relay.url, { cookie: signUp.headers.get("set-cookie").split(";")[0], ...headers });
    for (const { status, body } of [
      await page.call("POST", "/api/v1/apps", { name: "planted" }),
      await page.call("DELETE", "/api/v1/apps/webhooks"),
      await page.auth("sign-out"),
      await page.signIn(email),
    ]) {
      expect([status, body.error]).toEqual([403, "foreign_origin"]);
    }
    expect((await ada.call("POST", "/api/v1/apps", { name: "own" })).status).toBe(201);
    expect((await ada.call("GET", "/api/v1/apps")).body.apps.map(({ name }) => name).sort()).toEqual([
      "own",
      "webhooks",
    ]);
    await ada.call("DELETE", "/api/v1/apps/own");
  });

  test("one address cannot keep guessing, nor lock the owner out", async () => {
    const [{ email }, guesser] = [await owner(), visitor()];
    const guesses = await Promise.all(Array.from({ length: 12 }, (_, n) => guesser.signIn(email, `guess ${n}`)));
    expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429, 429]);

    const refused = await guesser.signIn(email.toUpperCase());
    expect(refused.body).toMatchObject({ error: "rate_limited", fix: expect.stringMatching(/Try again in \d+ min/) });
    expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
    expect((await visitor().signIn(email)).status).toBe(200);
  });

  // A password that is too long is counted, and costs no hashing.
  const TOO_LONG = "x".repeat(129);
  async function usesAllowed(attempt) {
    let uses = 0;
    while (uses < 200 && (await attempt(uses)).status !== 429) uses++;
    return uses;
  }

  test("an address has a limit on sign-ins and on sign-ups, and an email has one across addresses", async () => {
    const [one, email, invitation] = [visitor(), newEmail(), await invitationTo(relay)];
    expect(await usesAllowed(() => one.signIn(newEmail(), TOO_LONG))).toBe(60);
    expect(await usesAllowed(() => one.auth("sign-up/email", { email, password: TOO_LONG }, invitation))).toBe(30);
    expect(await usesAllowed((n) => one.signIn(email, TOO_LONG, { "x-forwarded-for": `192.0.2.${n}` }))).toBe(100);
  });

  test("a client cannot choose its address", async () => {
    const [one, email] = [visitor(), newEmail()];
    const claiming = (n) => ({ "x-forwarded-for": `203.0.113.${n}, 203.0.113.250`, "x-real-ip": `203.0.113.${n}` });
    expect(await usesAllowed((n) => one.signIn(email, TOO_LONG, claiming(n)))).toBe(10);
  });

  test("sign-in with GitHub starts there, and may end only on the relay", async () => {
    const start = (fields) => visitor().auth("sign-in/social", { provider: "github", ...fields });
    const target = new URL((await start({ callbackURL: "/dashboard" })).body.url);
    expect(target.origin + target.pathname).toBe("https://github.com/login/oauth/authorize");
    expect(Object.fromEntries(target.searchParams)).toMatchObject({
      client_id: "the-client",
      scope: "user:email",
      redirect_uri: `${PUBLIC_URL}/api/auth/callback/github`,
    });
    for (const callbackURL of ["https://other.invalid/", "//other.invalid"]) {
      expect((await start({ callbackURL })).body.error).toBe("foreign_origin");
    }
    expect((await start({ requestSignUp: true })).status).toBe(400);
  });
});

// What is stored does not depend on the host, and each of these starts a second relay.
describe.runIf(host?.postgresUrl && host.program === "node")("seen from the database", () => {
  let relay: Awaited<ReturnType<typeof startRelay>>;
  const sql = (text, params = undefined) => queryPostgres(relay.env.DATABASE_URL, text, params);

  beforeAll(async () => {
    const settings = { ANYHOOK_PUBLIC_URL: PUBLIC_URL, ANYHOOK_SIGNUP: "open", ANYHOOK_LOG_LEVEL: "debug" };
    relay = await startRelay(host, { ...settings, ANYHOOK_ADMIN_TOKEN: undefined });
  });
  afterAll(() => relay.remove());

  async function anotherProcess(settings = {}) {
    const other = await launch(commandOf(host.program), { ...relay.env, PORT: `${await freePort()}`, ...settings });
    onTestFinished(() => other.signal("SIGTERM"));
    return other;
  }

  async function whileRefusing(operation, action) {
    await sql(`create function refuse() returns trigger language plpgsql as $$ begin raise 'refused'; end $$;
               create trigger refuse before ${operation} execute function refuse()`);
    return action().finally(() => sql("drop function refuse cascade"));
  }

  test("what is not configured says which setting it needs", async () => {
    const reset = await apiClient(relay.url, ADMIN_TOKEN).post("/admin/reset-password", { email: newEmail() });
    expect([reset.status, reset.body.fix]).toEqual([404, expect.stringContaining("ANYHOOK_ADMIN_TOKEN")]);
    const social = await browser(relay.url).auth("sign-in/social", { provider: "github" });
    expect([social.status, social.body.fix]).toEqual([404, expect.stringContaining("ANYHOOK_GITHUB_CLIENT_ID")]);
    const company = await browser(relay.url).auth("sign-in/social", { provider: "oidc" });
    expect([company.status, company.body.fix]).toEqual([404, expect.stringContaining("ANYHOOK_OIDC_ISSUER")]);
    const forgotten = await browser(relay.url).auth("request-password-reset", { email: newEmail() });
    expect([forgotten.status, forgotten.body.fix]).toEqual([400, expect.stringContaining("ANYHOOK_MAIL_FROM")]);
  });

  test("a dump holds no password, session token, claim token or client address", async () => {
    const [email, ada] = [newEmail(), browser(relay.url)];
    await ada.signUp(email);
    const secrets = [PASSWORD, [...ada.cookies.values()][0].split(".")[0], claimTokenOf(await quickstart(relay.url))];
    const dump = dumpOf(relay);
    expect(dump).toContain(email);
    for (const secret of [...secrets, "127.0.0.1"]) {
      expect(dump).not.toContain(secret);
      expect(dump).not.toContain(Buffer.from(secret).toString("hex"));
    }
  });

  test("a sign-up that fails halfway can be made again, and the log does not quote it", async () => {
    const [email, ada] = [newEmail(), browser(relay.url)];
    expect((await whileRefusing("insert on logins", () => ada.signUp(email))).status).toBe(503);
    expect((await ada.signUp(email)).status).toBe(200);
    await until("the failure to be logged", () => relay.output().includes("request failed"));
    expect(relay.output()).not.toMatch(/example\.com|scrypt:/);
  });

  test("a sign-out that was not stored is not reported as done", async () => {
    const [email, ada] = [newEmail(), browser(relay.url)];
    await ada.signUp(email);
    expect((await whileRefusing("delete on sessions", () => ada.auth("sign-out"))).status).toBe(503);
    expect(await ada.email()).toBe(email);
  });

  test("a session ends when its time is up, and the next sign-in removes it", async () => {
    const [email, ada] = [newEmail(), browser(relay.url)];
    const { user } = (await ada.signUp(email)).body;
    await sql("update sessions set expires_at = now() where user_id = $1", [user.id]);
    expect(await ada.email()).toBeNull();
    await ada.signIn(email);
    expect(await sql("select from sessions where user_id = $1", [user.id])).toHaveLength(1);
  });

  test("sessions and limits hold across processes, whatever X-Forwarded-For says", async () => {
    const [email, ada, other] = [newEmail(), browser(relay.url), await anotherProcess()];
    const cookie = (await ada.signUp(email)).headers.get("set-cookie").split(";")[0];
    expect(await browser(other.url, { cookie }).email()).toBe(email);
    for (let n = 0; n < 10; n++) await ada.signIn(email, "x".repeat(129), { "x-forwarded-for": `192.0.2.${n}` });
    expect((await browser(other.url).signIn(email)).status).toBe(429);
  });

  test("a new encryption key ends sessions and keeps passwords", async () => {
    const email = newEmail();
    const cookie = (await browser(relay.url).signUp(email)).headers.get("set-cookie").split(";")[0];
    const newKey = Buffer.alloc(32, "new").toString("base64");
    const rekeyed = await anotherProcess({ ANYHOOK_ENCRYPTION_KEY: `${newKey},${ENCRYPTION_KEY}` });
    expect(await browser(rekeyed.url, { cookie }).email()).toBeNull();
    expect((await browser(rekeyed.url).signIn(email)).status).toBe(200);
  });
});
