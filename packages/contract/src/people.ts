import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { ADMIN_TOKEN, findPostgres, quickstart } from "@anyhook/testkit";
import { inject } from "vitest";

export const PASSWORD = "correct horse";
export const newEmail = () => `${randomUUID()}@example.com`;
export const claimTokenOf = (account) => account.claim_url.split("/").pop();

export const invitationTo = async (relay) => ({
  "x-anyhook-claim-token": claimTokenOf(await quickstart(relay.url, {}, ADMIN_TOKEN)),
});

export function dumpOf(relay) {
  // The folder on the PATH may hold links to only some of Postgres's programs.
  const program = join(realpathSync(join(findPostgres(), "initdb")), "../pg_dump");
  return execFileSync(program, [relay.env.DATABASE_URL], { encoding: "utf8" });
}

/** Keeps cookies as a browser does. */
export function browser(baseUrl = inject("relay").url, ownHeaders = {}) {
  const cookies = new Map();
  async function call(method, path, fields = undefined, headers = {}) {
    const response = await fetch(baseUrl + path, {
      method,
      redirect: "manual",
      headers: { cookie: [...cookies].map((pair) => pair.join("=")).join("; "), ...ownHeaders, ...headers },
      body: typeof fields === "object" ? JSON.stringify(fields) : fields,
    });
    for (const line of response.headers.getSetCookie()) {
      const [name, value] = line.split(";")[0].split(/=(.*)/);
      if (value) cookies.set(name, value);
      else cookies.delete(name);
    }
    return { status: response.status, headers: response.headers, body: await response.json().catch(() => null) };
  }
  const auth = (path, fields = undefined, headers = {}) => call("POST", `/api/auth/${path}`, fields, headers);
  return {
    cookies,
    call,
    auth,
    signUp: (email, headers = {}) => auth("sign-up/email", { email, password: PASSWORD, name: "Ada" }, headers),
    signIn: (email, password = PASSWORD, headers = {}) => auth("sign-in/email", { email, password }, headers),
    email: async () => (await call("GET", "/api/v1/session")).body.user?.email ?? null,
  };
}
