import { apiClient } from "@anyhook/testkit";
import { expect } from "vitest";
import { newApp, ok } from "../app.ts";
import { UPGRADED } from "../stages.ts";

/** A session, a password and an unused claim link all keep working, and whoever claimed an account owns it. */
export default async function* (deployment) {
  const [claimed, unclaimed] = [
    await newApp(deployment, { name: "claimed" }),
    await newApp(deployment, { name: "unclaimed" }),
  ];
  const person = JSON.stringify({ email: "ada@example.com", password: "correct horse" });
  async function signIn(how) {
    const response = await fetch(`${deployment.url}/api/auth/${how}/email`, { method: "POST", body: person });
    expect(response.status).toBe(200);
    const cookie = response.headers.getSetCookie()[0].split(";")[0];
    return (method, path, body) => ok(apiClient(deployment.url).call(method, path, body, { cookie }));
  }
  const claim = (session, app) => session("POST", `/claims/${app.claim_url.split("/").pop()}`);
  const session = await signIn("sign-up");
  await claim(session, claimed);
  const before = await session("GET", "/session");

  yield UPGRADED;
  expect(await session("GET", "/session")).toMatchObject(before);
  expect((await session("PATCH", claimed.path, { dedupe: false })).app.dedupe).toBe(false);
  expect((await session("GET", "/members")).members).toMatchObject([{ id: before.user.id, role: "owner", apps: null }]);
  await session("POST", "/invitations", { role: "read" });
  const newSession = await signIn("sign-in");
  await claim(newSession, unclaimed);
  expect((await newSession("GET", "/session")).accounts.map(({ name }) => name).sort()).toEqual([
    "claimed",
    "unclaimed",
  ]);
}
