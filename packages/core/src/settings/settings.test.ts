import fc from "fast-check";
import { expect, test } from "vitest";
import { clientOf } from "../addresses.ts";
import { parseDuration } from "./duration.ts";
import { SettingError } from "./read.ts";
import { readSettings } from "./settings.ts";

const read = (env) => readSettings(env, 100);
const PUBLIC = { ANYHOOK_PUBLIC_URL: "https://hooks.example.com" };

test("with nothing set, the relay is local and open", () => {
  expect(read({})).toMatchObject({
    localMode: true,
    publicUrl: "http://127.0.0.1:8787",
    ingestUrl: "http://127.0.0.1:8787/in",
    signupOpen: true,
    defaultPlan: "scale",
    quickstartPerHour: undefined,
    privateDestinations: true,
  });
});

test.each([PUBLIC, { HOST: "0.0.0.0" }])("%o closes sign-up and private destinations", (env) => {
  expect(read(env)).toMatchObject({
    localMode: false,
    signupOpen: false,
    defaultPlan: "scale",
    quickstartPerHour: 20,
    privateDestinations: false,
  });
  expect(read({ ...env, ANYHOOK_SIGNUP: "open" }).defaultPlan).toBe("free");
});

test("values as people type them mean the same as clean ones", () => {
  const typed = {
    ANYHOOK_PUBLIC_URL: " https://Hooks.Example.com/\r",
    ANYHOOK_SIGNUP: "Open",
    ANYHOOK_RETRY_SCHEDULE: "90s, 5M,",
    PORT: "80\n",
    DATABASE_URL: "",
  };
  expect(read(typed)).toEqual(
    read({ ...PUBLIC, ANYHOOK_SIGNUP: "open", ANYHOOK_RETRY_SCHEDULE: "1.5m,300s", PORT: "80" }),
  );
  expect(read({ HOST: "[::1]" })).toMatchObject({ host: "::1", publicUrl: "http://[::1]:8787", localMode: true });
});

const BAD = {
  HOST: "http://localhost",
  PORT: "70000",
  DATABASE_URL: "mysql://user:hunter2@db/app",
  ANYHOOK_ENCRYPTION_KEY: "hunter2",
  ANYHOOK_PUBLIC_URL: "hooks.example.com",
  ANYHOOK_INGEST_URL: "https://in.example.com/?hunter2",
  ANYHOOK_RETRY_SCHEDULE: "5m,30",
  ANYHOOK_SWEEP_INTERVAL: "0s",
  ANYHOOK_SIGNUP: "yes",
  ANYHOOK_ADMIN_TOKEN: "hunter2 hunter2",
  ANYHOOK_TRUSTED_PROXIES: "proxy.internal",
  ANYHOOK_DEFAULT_PLAN: "gold",
  ANYHOOK_QUICKSTART_TTL: "1 week",
  ANYHOOK_QUICKSTART_PER_HOUR: "-1",
  ANYHOOK_MAX_BODY_BYTES: "25MB",
  ANYHOOK_ALLOW_PRIVATE_DESTINATIONS: "localhost",
};

test.each(Object.entries(BAD))("a bad %s is refused by name, and not quoted", (variable, value) => {
  expect(() => read({ [variable]: value })).toThrow(new RegExp(`^${variable} must be (?!.*hunter2).*$`));
});

test("any text is either read or refused as a setting", () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.keys(BAD)),
      fc.oneof(fc.string(), fc.webUrl(), fc.ipV6()),
      (variable, value) => {
        try {
          read({ [variable]: value });
          return true;
        } catch (error) {
          return error instanceof SettingError;
        }
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
});

test("a duration is its amount times its unit", () => {
  const unit = fc.constantFrom(["s", 1e3], ["m", 6e4], ["h", 3.6e6], ["d", 8.64e7]);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 3000 }), unit, (n, [name, ms]) => parseDuration(`${n}${name}`) === n * ms),
    { seed: 1 },
  );
});

test("X-Forwarded-For is believed only as far as trusted proxies wrote it", () => {
  const { trustedProxies } = read({ ANYHOOK_TRUSTED_PROXIES: "10.0.0.0/8, ::1" });
  const client = (peer, header) => clientOf(peer, header, trustedProxies);
  expect(client("203.0.113.1", "198.51.100.1")).toBe("203.0.113.1");
  expect(client("::ffff:10.0.0.1", "198.51.100.9, 203.0.113.1:4000, 10.0.0.2")).toBe("203.0.113.1");
  expect(client("::1", "2001:db8::1")).toBe(client("2001:db8::2"));
  expect(client("2001:db8:0:1::1")).not.toBe(client("2001:db8::1"));
});

test.each([
  ["relay@example.com", "anyhook-relay"],
  ["Hooks, Inc. <relay@example.com>", "Hooks, Inc."],
  ['"Hooks" <relay@example.com>', "Hooks"],
])("mail may come from %s", (ANYHOOK_MAIL_FROM, name) => {
  expect(read({ ANYHOOK_MAIL_FROM }).mail.from).toEqual({ email: "relay@example.com", name });
});

test.each([
  [{ ANYHOOK_MAIL_FROM: "Hooks\nBcc: x <relay@example.com>" }, "ANYHOOK_MAIL_FROM"],
  [{ ANYHOOK_SMTP_URL: "smtp://mail.example.com" }, "ANYHOOK_MAIL_FROM is required"],
  [{ ANYHOOK_SMTP_URL: "mail.example.com:587" }, "ANYHOOK_SMTP_URL must"],
  [{ ANYHOOK_OIDC_ISSUER: "http://login.example.com" }, "ANYHOOK_OIDC_ISSUER must"],
  [{ ANYHOOK_OIDC_ISSUER: "https://example.com/.well-known/openid-configuration" }, "ANYHOOK_OIDC_ISSUER must"],
  [{ ANYHOOK_OIDC_ISSUER: "https://login.example.com" }, "ANYHOOK_OIDC_CLIENT_ID is required"],
])("%j names the setting at fault", (env, message) => {
  expect(() => read(env)).toThrow(message);
});
