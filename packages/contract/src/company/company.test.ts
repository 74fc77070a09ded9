// A relay as a company runs it: behind HTTPS, with sign-up closed, mail and identity providers. The tests share it.
import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import {
  ADMIN_TOKEN,
  apiClient,
  queryPostgres,
  quickstart,
  ROOT,
  startRelay,
  temporaryDirectory,
  until,
} from "@anyhook/testkit";
import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";
import { button, field, heading, test as inChromium, link, sees, submitCredentials } from "../browser/harness.ts";
import { browser, dumpOf, invitationTo, newEmail, PASSWORD } from "../people.ts";
import { startHttpsProxy } from "./https-proxy.ts";
import { CLIENT, startGithub, startOidcProvider } from "./identity-providers.ts";
import { startMailServer } from "./mail-server.ts";

const host = inject("host");
const NEW_PASSWORD = "a new password";

let relay: Awaited<ReturnType<typeof startRelay>>;
let proxy: Awaited<ReturnType<typeof startHttpsProxy>>;
let mail: Awaited<ReturnType<typeof startMailServer>>;
let oidc: Awaited<ReturnType<typeof startOidcProvider>>;
let github: Awaited<ReturnType<typeof startGithub>>;

beforeAll(async () => {
  if (!host) return;
  proxy = await startHttpsProxy(() => relay.url);
  mail = await startMailServer();
  oidc = await startOidcProvider(`${proxy.url}/api/auth/callback/oidc`);
  github = await startGithub(host.program);
  relay = await startRelay(host, {
    NODE_OPTIONS: github.NODE_OPTIONS,
    ANYHOOK_PUBLIC_URL: proxy.url,
    ANYHOOK_TRUSTED_PROXIES: "127.0.0.1",
    ANYHOOK_ALLOW_PRIVATE_DESTINATIONS: "true",
    ANYHOOK_SWEEP_INTERVAL: "1s",
    ANYHOOK_RETRY_SCHEDULE: "1s",
    ANYHOOK_SMTP_URL: mail.url,
    ANYHOOK_MAIL_FROM: "Hooks <relay@example.com>",
    ANYHOOK_OIDC_ISSUER: oidc.issuer,
    ANYHOOK_OIDC_CLIENT_ID: CLIENT.id,
    ANYHOOK_OIDC_CLIENT_SECRET: CLIENT.secret,
    ANYHOOK_GITHUB_CLIENT_ID: CLIENT.id,
    ANYHOOK_GITHUB_CLIENT_SECRET: CLIENT.secret,
    ANYHOOK_LOG_LEVEL: "debug",
  });
});
afterAll(async () => {
  await relay?.remove();
  await Promise.all([proxy, mail, oidc, github].map((server) => server?.close()));
});

let visitors = 0;
const visitor = () => browser(relay.url, { origin: proxy.url, "x-forwarded-for": `198.51.100.${++visitors}` });
const forgot = (email) => visitor().auth("request-password-reset", { email });
const tokenOf = ({ link }) => link.split("/").pop();
const sql = (text, params = undefined) => queryPostgres(relay.env.DATABASE_URL, text, params);

async function withPassword() {
  const [email, ada] = [newEmail(), visitor()];
  await ada.signUp(email, await invitationTo(relay));
  return { email, ada };
}

const employee = (claims = {}) => ({ sub: randomUUID(), email: newEmail(), email_verified: true, ...claims });

/** Goes to the identity provider and back. Gives the visitor, where they ended, and who they then are. */
async function throughCompany(person, headers = {}, beforeReturn = (_ada) => {}) {
  oidc.state.person = person;
  const [ada, atProvider] = [visitor(), browser("")];
  let { url } = (await ada.auth("sign-in/social", { provider: "oidc", callbackURL: "/claim/x" }, headers)).body;
  while (url.startsWith(oidc.issuer))
    url = new URL((await atProvider.call("GET", url)).headers.get("location"), url).href;
  beforeReturn(ada);
  const back = await ada.call("GET", url.slice(proxy.url.length));
  return { ada, outcome: [back.headers.get("location"), await ada.email()] };
}

/** Someone who has claimed an account, without the cost of a password. */
async function owner(person = employee()) {
  const invitation = await invitationTo(relay);
  const { ada } = await throughCompany(person, invitation);
  await ada.call("POST", `/api/v1/claims/${invitation["x-anyhook-claim-token"]}`);
  return { ada, person, call: (method, path, body = undefined) => ada.call(method, `/api/v1${path}`, body) };
}

describe.runIf(host)("a forgotten password", () => {
  test("the link outlasts a mail server's outage, works once, and ends every session", async () => {
    const { email, ada } = await withPassword();
    mail.refusing.set(email, 451);
    expect((await forgot(email.toUpperCase())).status).toBe(200);
    await until("a try", () => mail.turnedAway.includes(email));
    const whileWaiting = host.postgresUrl ? dumpOf(relay) : "";
    mail.refusing.delete(email);

    const message = await mail.read(email);
    expect(message).toMatchObject({ from: { name: "Hooks", address: "relay@example.com" }, recipients: [email] });
    expect([message.html, message.link]).toEqual([undefined, expect.stringContaining(`${proxy.url}/reset-password/`)]);
    const token = tokenOf(message);
    for (const secret of [token, Buffer.from(token).toString("hex")])
      expect(whileWaiting + relay.output()).not.toContain(secret);
    expect(relay.output()).not.toContain(email);

    const reset = (fields = {}) => visitor().auth("reset-password", { token, newPassword: NEW_PASSWORD, ...fields });
    expect((await reset({ newPassword: "short" })).body.detail).toMatch(/^newPassword /);
    expect((await reset({ token: token.slice(0, -1) })).body.detail).toMatch(/cut short/);
    expect((await Promise.all([reset(), reset()])).map(({ status }) => status).sort()).toEqual([200, 400]);
    expect((await reset()).status).toBe(400);
    expect(await ada.email()).toBeNull();
    expect((await ada.signIn(email, NEW_PASSWORD)).status).toBe(200);
  });

  test("a stranger's address, and one with no password, get the same answers and no mail", async () => {
    const [{ email }, { person }, stranger] = [await withPassword(), await owner(), newEmail()];
    const answers = [];
    for (const address of [stranger, person.email, email]) {
      const own = [];
      for (let n = 0; n < 6; n++) own.push(await forgot(address));
      answers.push(own.map(({ status, body }) => [status, body]));
    }
    expect(answers[0].map(([status]) => status)).toEqual([200, 200, 200, 200, 200, 429]);
    expect(answers).toEqual([answers[0], answers[0], answers[0]]);
    await mail.read(email, 5);
    expect([stranger, person.email].flatMap(mail.inbox)).toEqual([]);
  });
});

describe.runIf(host)("mail from an account", () => {
  const newAccount = () => quickstart(relay.url, {}, ADMIN_TOKEN);
  const confirm = (token) => apiClient(relay.url).post("/alert-channels/confirm", { token });

  test("an alert channel gets nothing until it is confirmed, and then shows its health", async () => {
    const [{ api }, email] = [await newAccount(), newEmail()];
    const add = (url = `MAILTO:${email.toUpperCase()}`) => api.post("/alert-channels", { url });
    const channels = async () => (await api.get("/alert-channels")).body.channels;
    expect((await add(`mailto:${email}?bcc=${newEmail()}`)).body.detail).toMatch(/^url must be mailto: and one/);
    expect((await add()).body.channel).toMatchObject({ url: `mailto:${email}`, confirmed: false });
    const replaced = tokenOf(await mail.read(email));
    const { id } = (await add()).body.channel;
    const token = tokenOf(await mail.read(email, 2));
    expect(await channels()).toMatchObject([{ id, confirmed: false }]);
    expect((await api.post("/alert-channels/test")).body.error).toBe("no_destination");

    for (const wrong of [replaced, token.slice(0, -1), "x"]) expect((await confirm(wrong)).status).toBe(404);
    expect((await confirm(token)).body).toEqual({ email });
    expect([(await confirm(token)).status, (await add()).status]).toEqual([404, 409]);

    mail.refusing.set(email, 451);
    await api.post("/alert-channels/test");
    await until("the failure to show", async () => (await channels())[0].health.failuresInARow > 0);
    mail.refusing.delete(email);
    const alert = await mail.read(email, 3);
    expect([alert.subject, alert.html]).toEqual(["anyhook-relay alert: test", undefined]);
    expect(alert.text).toContain(`This is a test alert.\n\n${proxy.url}/dashboard?account=`);
    await until("health to return", async () => (await channels())[0].health.state === "healthy");
    expect(await channels()).toMatchObject([{ id, confirmed: true }]);
  });

  test("an address in a file is sent its link, and each apply warns until that is opened", async (context) => {
    const [{ api_key }, email, cwd] = [await newAccount(), newEmail(), temporaryDirectory()];
    context.onTestFinished(() => rmSync(cwd, { recursive: true }));
    writeFileSync(join(cwd, "anyhook.yaml"), `apps: {}\nalert_channels:\n  - url: mailto:${email.toUpperCase()}`);
    const env = { XDG_CONFIG_HOME: cwd, ANYHOOK_API_BASE: relay.url, ANYHOOK_API_KEY: api_key };
    const apply = () =>
      promisify(execFile)(process.execPath, [join(ROOT, "dist/anyhook.js"), "apply", "-y"], { cwd, env });
    expect((await apply()).stderr).toContain("only once someone opens the link");
    expect(await apply()).toEqual({ stdout: "No changes.\n", stderr: expect.stringContaining("gets no alerts") });
    await confirm(tokenOf(await mail.read(email)));
    expect(await apply()).toEqual({ stdout: "No changes.\n", stderr: expect.not.stringContaining("alerts") });
  });

  test("a removed channel cannot be confirmed, and no app can send mail", async () => {
    const [{ api, app_slug }, email] = [await newAccount(), newEmail()];
    const { channel } = (await api.post("/alert-channels", { url: `mailto:${email}` })).body;
    expect((await api.delete(`/alert-channels/${channel.id}`)).status).toBe(204);
    expect((await confirm(tokenOf(await mail.read(email)))).status).toBe(404);
    for (const destination of [{ kind: "mail" }, { url: `mailto:${email}` }])
      expect((await api.post(`/apps/${app_slug}/destinations`, destination)).status).toBe(400);
  });

  test("an invitation is mailed, within a limit, and lets a colleague in where sign-up is closed", async () => {
    const [{ call }, colleague] = [await owner(), employee()];
    const invite = (email = undefined) => call("POST", "/invitations", { role: "operate", email });
    const { invite_url, mailed } = (await invite(colleague.email)).body;
    const message = await mail.read(colleague.email);
    expect([mailed, message.link]).toEqual([true, invite_url]);
    const statuses = [];
    for (let n = 0; n < 5; n++) statuses.push((await invite(colleague.email)).status);
    expect(statuses).toEqual([201, 201, 201, 201, 429]);
    expect((await invite()).body.mailed).toBe(false);

    const { ada } = await throughCompany(colleague, { "x-anyhook-claim-token": tokenOf(message) });
    expect((await ada.call("POST", `/api/v1/invitations/${tokenOf(message)}/accept`)).status).toBe(200);
    const emails = async () => (await call("GET", "/members")).body.members.map(({ email }) => email);
    expect(await emails()).toContain(colleague.email);

    // They own nothing, so they may go, and the audit log says that they left.
    expect((await ada.call("DELETE", "/api/v1/sign-in")).status).toBe(204);
    expect(await emails()).toHaveLength(1);
    expect((await call("GET", "/audit")).body.entries[0].action).toBe("member.remove");
    if (host.postgresUrl) expect(dumpOf(relay)).not.toContain(colleague.email);
  });
});

describe.runIf(host)("company sign-in", () => {
  test("a newcomer needs a link, and is then known by their subject", async () => {
    const person = employee({ name: "Ada\0" });
    expect((await throughCompany(person)).outcome).toEqual(["/claim/x?error=signup_disabled", null]);
    expect((await throughCompany(person, await invitationTo(relay))).outcome).toEqual(["/claim/x", person.email]);
    expect((await throughCompany({ ...person, email: newEmail() })).outcome).toEqual(["/claim/x", person.email]);
  });

  test("an email never joins two identities", async () => {
    const [{ email }, { person }, invitation] = [await withPassword(), await owner(), await invitationTo(relay)];
    for (const claims of [
      { email },
      { email, email_verified: false },
      { email: person.email, email_verified: false },
    ]) {
      const { outcome } = await throughCompany(employee(claims), invitation);
      expect(outcome).toEqual(["/claim/x?error=account_not_linked", null]);
    }
    expect((await visitor().signUp(person.email, invitation)).body.error).toBe("conflict");
  });

  test("a refusal, a missing email, or another browser's return signs nobody in", async () => {
    const invitation = await invitationTo(relay);
    for (const [error, { outcome }] of [
      ["access_denied", await throughCompany(null, invitation)],
      ["email_not_found", await throughCompany(employee({ email: undefined }), invitation)],
      ["state_mismatch", await throughCompany(employee(), invitation, (ada) => ada.cookies.clear())],
    ]) {
      expect(outcome).toEqual([expect.stringContaining(`?error=${error}`), null]);
    }
  });

  test("a provider that is away is named as the cause, and other ways of signing in go on", async () => {
    oidc.state.isDown = true;
    const start = (provider) => visitor().auth("sign-in/social", { provider });
    const [company, other] = [await start("oidc"), await start("github")];
    oidc.state.isDown = false;
    expect([company.status, company.body.detail]).toEqual([503, expect.stringContaining("identity provider")]);
    expect(other.status).toBe(200);
  });
});

describe.runIf(host)("coming back from a stand-in for GitHub", () => {
  async function signInAs(who, headers = {}, { code = "good", keepCookies = true } = {}) {
    github.state.person = who;
    const ada = visitor();
    const start = await ada.auth("sign-in/social", { provider: "github", callbackURL: "/claim/x" }, headers);
    if (!keepCookies) ada.cookies.clear();
    const state = new URL(start.body.url).searchParams.get("state");
    const back = await ada.call("GET", `/api/auth/callback/github?code=${code}&state=${state}`);
    return [back.headers.get("location"), await ada.email()];
  }

  test("a newcomer needs a claim link, and then no more", async () => {
    const who = { id: 1, email: newEmail() };
    for (const headers of [{}, { "x-anyhook-claim-token": "abc" }]) {
      expect(await signInAs(who, headers)).toEqual(["/claim/x?error=signup_disabled", null]);
    }
    expect(await signInAs(who, await invitationTo(relay))).toEqual(["/claim/x", who.email]);
    expect(await signInAs(who)).toEqual(["/claim/x", who.email]);

    const reset = await apiClient(relay.url, ADMIN_TOKEN).post("/admin/reset-password", { email: who.email });
    expect((await visitor().signIn(who.email, reset.body.password)).status).toBe(200);
    if (host.postgresUrl) expect(dumpOf(relay)).not.toContain("gho_secret");
  });

  test("an email that signs in another way is not taken over", async () => {
    const who = { id: 2, email: (await owner()).person.email };
    expect(await signInAs(who, await invitationTo(relay))).toEqual(["/claim/x?error=account_not_linked", null]);
  });

  test("a bad code, or another browser's state, signs nobody in", async () => {
    const [who, invitation] = [{ id: 3, email: newEmail() }, await invitationTo(relay)];
    expect(await signInAs(who, invitation, { code: "bad" })).toEqual(["/claim/x?error=invalid_code", null]);
    expect(await signInAs(who, invitation, { keepCookies: false })).toEqual([
      `${proxy.url}/dashboard?error=state_mismatch`,
      null,
    ]);
    expect(relay.output()).toContain("bad_verification_code");
    expect(relay.output()).not.toMatch(/example\.com|gho_secret|the-client-secret/);
  });
});

describe.runIf(host)("being forgotten", () => {
  test("a sign-in can be deleted once it owns nothing, and takes its email with it", async () => {
    const { ada, person, call } = await owner();
    expect((await call("DELETE", "/sign-in")).body.error).toBe("conflict");
    expect((await call("DELETE", "/account")).status).toBe(204);
    expect((await call("DELETE", "/sign-in")).status).toBe(204);
    expect(await ada.email()).toBeNull();
    if (host.postgresUrl) expect(dumpOf(relay)).not.toContain(person.email);
    expect((await throughCompany(person)).outcome).toEqual(["/claim/x?error=signup_disabled", null]);
  });

  test.runIf(host?.postgresUrl)("someone whose last account is deleted is forgotten when they sign out", async () => {
    const [leaving, signedIn, returning] = [await owner(), await owner(), await owner()];
    const people = [leaving, signedIn, returning];
    const emails = people.map(({ person }) => person.email);
    const marks = async () =>
      (await sql("select lost_account from users where email = any($1) order by id", [emails])).map(
        (row) => row.lost_account,
      );
    for (const { call } of people) await call("DELETE", "/account");
    await until("the accounts to go", async () => (await marks()).every(Boolean));
    await returning.call("POST", `/claims/${(await invitationTo(relay))["x-anyhook-claim-token"]}`);
    for (const { ada } of [leaving, returning]) await ada.auth("sign-out");
    await until("one to go and two to stay", async () => `${await marks()}` === "true,false");
    expect(await signedIn.ada.email()).toBe(signedIn.person.email);
    expect(dumpOf(relay)).not.toContain(leaving.person.email);
  });
});

describe.runIf(host)("in a browser, behind HTTPS", () => {
  inChromium("a password is reset from the mail, and an employee comes and goes", async ({ open }) => {
    const { email } = await withPassword();
    const page = await open({ baseURL: proxy.url, ignoreHTTPSErrors: true });
    await page.goto("/dashboard");
    await link(page, "Forgotten your password?").click();
    await heading(page, "Forgotten your password?").waitFor();
    await field(page, "Email").fill(email);
    await button(page, "Send the link").click();
    await heading(page, "Check your mail").waitFor();
    await page.goto((await mail.read(email)).link);
    await field(page, "New password").fill(`${PASSWORD}!`);
    await button(page, "Change password").click();
    await link(page, "Sign in").click();
    await submitCredentials(page, "Sign in", email, `${PASSWORD}!`);
    await sees(page, `Signed in as ${email}`);
    expect(await page.context().cookies()).toMatchObject([
      { name: "__Host-anyhook.session_token", secure: true, httpOnly: true, sameSite: "Lax" },
    ]);
    await button(page, "Delete my sign-in").click();
    await button(page, "Delete it").click();

    oidc.state.person = employee();
    await button(page, "Continue with company sign-in").click();
    await sees(page, "sign-up is closed");
    await page.goto(`/claim/${(await invitationTo(relay))["x-anyhook-claim-token"]}`);
    await button(page, "Continue with company sign-in").click();
    await button(page, "Claim endpoint").click();
    await heading(page, "Events").waitFor();

    const address = newEmail();
    await link(page, "Alerts").click();
    await button(page, "Add email").click();
    await field(page, "Email").fill(address);
    await button(page, "Send the link").click();
    await sees(page, "Gets no alerts until");
    await page.goto((await mail.read(address)).link);
    await button(page, "Confirm my address").click();
    await sees(page, "Your address is confirmed");
  });
});
