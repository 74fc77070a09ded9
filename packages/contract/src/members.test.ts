import { apiClient } from "@anyhook/testkit";
import { expect } from "vitest";
import { answer, expectError, idsOf, newAccount, relay, test } from "./helpers.ts";
import { newKey, signUp, tokenIn } from "./team.ts";

const [ada, ben, cy] = await Promise.all([signUp(), signUp(), signUp()]);

const invite = async ({ api }, fields) => answer(await api.post("/invitations", fields), 201);
const membersOf = async ({ api }) => answer(await api.get("/members")).members;
const keyBy = (member, fields) => newKey({ api: { post: (path, body) => member.call("POST", path, body) } }, fields);

test("an invitation shows what it offers, admits once, and can be withdrawn", async () => {
  const account = await newAccount({ name: "Secret project" });
  answer(await account.api.post("/apps", { name: "Shop" }), 201);
  await ada.claim(account);
  const { invitation, invite_url } = await invite(account, {
    role: "Operate",
    apps: ["shop"],
    email: "Ben@Example.com",
  });
  expect(invite_url).toBe(`${relay.url}/invite/${tokenIn(invite_url)}`);
  expect(Date.parse(invitation.expiresAt) - Date.parse(invitation.createdAt)).toBe(7 * 86_400_000);
  expect(invitation).toMatchObject({ role: "operate", apps: ["shop"], email: "ben@example.com" });
  expect(answer(await account.api.get("/invitations"))).toEqual({ invitations: [invitation] });
  const preview = await apiClient(relay.url).get(`/invitations/${tokenIn(invite_url)}/preview`);
  expect(answer(preview)).toEqual({ invitation, account_name: "Shop" });

  expectError(await ada.accept(invite_url), 409, "member of this account already");
  answer(await ben.accept(invite_url));
  expectError(await cy.accept(invite_url), 409, "works once");
  expect(await membersOf(account)).toEqual([
    { id: ada.id, email: ada.email, name: "", role: "owner", apps: null },
    { id: ben.id, email: ben.email, name: "", role: "operate", apps: ["shop"] },
  ]);

  const withdrawn = await invite(account, { role: "read" });
  answer(await account.api.delete(`/invitations/${withdrawn.invitation.id}`), 204);
  expectError(await cy.accept(withdrawn.invite_url), 404, "withdrawn");
  expect(answer(await account.api.get("/invitations")).invitations).toEqual([]);
  expectError(await account.api.post("/invitations", { role: "read", email: ben.email }), 409, "already");
  expectError(await account.api.post("/invitations", { role: "owner", apps: ["shop"] }), 400, "apps");
});

test("a change of role holds from the next request, and takes the keys and invitations that exceed it", async () => {
  const account = await newAccount();
  const claimer = await ada.claim(account);
  const other = await ben.join(account, { role: "owner" });
  const [writer, reader] = [await keyBy(claimer, { scope: "write" }), await keyBy(claimer, { scope: "read" })];
  expect(writer.key.createdBy).toEqual({ type: "person", id: ada.id, name: ada.email });
  const grandchild = await newKey(writer, { scope: "configure" });
  const pending = await invite(writer, { role: "owner" });
  const statuses = () =>
    Promise.all([writer, grandchild, reader, account].map(async ({ api }) => (await api.get("/apps")).status));

  answer(await other.call("PATCH", `/members/${ada.id}`, { role: "operate" }));
  expectError(await claimer.call("GET", "/members"), 403, '"owner"');
  expect(await statuses()).toEqual([401, 401, 200, 200]);
  expectError(await cy.accept(pending.invite_url), 404);

  answer(await claimer.call("DELETE", `/members/${ada.id}`), 204);
  expectError(await claimer.call("GET", "/apps"), 404);
  expect(await statuses()).toEqual([401, 401, 401, 200]);
  // The claim link stays used, though whoever used it has gone.
  expectError(await apiClient(relay.url).get(`/claims/${tokenIn(account.claim_url)}`), 409);
  expectError(await other.call("DELETE", `/members/${ben.id}`), 409, "last owner");
  expectError(await account.api.patch(`/members/${ben.id}`, { role: "read" }), 409, "last owner");
});

test("an owner who joins an unclaimed account claims it, and a claim can shut out whom its key let in", async () => {
  const [joined, claimed] = await Promise.all([newAccount(), newAccount()]);
  await ben.join(joined, { role: "owner" });
  expect(answer(await joined.api.get("/usage")).expires_at).toBeNull();

  const intruder = await ben.join(claimed, { role: "configure" });
  answer(
    await apiClient(relay.url).call(
      "POST",
      `/claims/${tokenIn(claimed.claim_url)}`,
      { revoke_keys: true },
      ada.session,
    ),
  );
  expectError(await intruder.call("GET", "/apps"), 404);
});

test.for([1, 2, 3])(
  "two people who accept at once admit one; two owners who remove each other leave one (%i)",
  async () => {
    const account = await newAccount();
    const first = await ada.claim(account);
    const { invite_url } = await invite(account, { role: "owner" });
    const accepted = await Promise.all([ben, cy].map((person) => person.accept(invite_url)));
    expect(accepted.map(({ status }) => status).sort()).toEqual([200, 409]);
    const second = accepted[0].status === 200 ? ben : cy;
    expect(idsOf(await membersOf(account))).toEqual([ada.id, second.id]);

    const removals = await Promise.all([
      first.call("DELETE", `/members/${second.id}`),
      apiClient(relay.url).call("DELETE", `/members/${ada.id}`, undefined, { ...first.headers, ...second.session }),
    ]);
    expect(removals.filter(({ status }) => status === 204)).toHaveLength(1);
    expect(await membersOf(account)).toMatchObject([
      { role: "owner", id: removals[0].status === 204 ? ada.id : second.id },
    ]);
  },
);
