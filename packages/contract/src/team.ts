import { randomUUID } from "node:crypto";
import { apiClient } from "@anyhook/testkit";
import { answer, relay, request } from "./helpers.ts";

export const RUNGS = ["monitor", "read", "operate", "configure", "write"];
export const bearer = (token) => ({ authorization: `Bearer ${token}` });
export const tokenIn = (link) => link.split("/").pop();

/** Hashing a password is slow, so a file signs up a few people and shares them between its tests. */
export async function signUp(url = relay.url, headers = {}) {
  const email = `${randomUUID()}@example.com`;
  const body = JSON.stringify({ email, password: "correct horse" });
  const response = await request(`${url}/api/auth/sign-up/email`, { body, headers });
  const { id } = answer(response).user;
  const session = { cookie: response.headers["set-cookie"][0].split(";")[0] };
  const post = (path) => apiClient(url).call("POST", path, undefined, session);
  /** Calls the API as this person, in one account. */
  const within = ({ account_id }) => {
    const headers = { ...session, "x-anyhook-account": account_id };
    return { id, headers, call: (method, path, fields?) => apiClient(url).call(method, path, fields, headers) };
  };
  const accept = (link) => post(`/invitations/${tokenIn(link)}/accept`);
  return {
    id,
    email,
    session,
    accept,
    claim: async (account) => within(answer(await post(`/claims/${tokenIn(account.claim_url)}`))),
    async join({ api }, fields) {
      return within(answer(await accept(answer(await api.post("/invitations", fields), 201).invite_url)));
    },
  };
}

export async function newKey({ api }, fields, url = relay.url) {
  const made = answer(await api.post("/api-keys", fields), 201);
  return { ...made, api: apiClient(url, made.api_key) };
}
