import { navigate } from "wouter/use-browser-location";
import { reloadSession, type Session } from "../api/queries.ts";
import { rootQueryClient } from "../api/query-client.ts";
import { BASE_PATH } from "../base-path.ts";
import { heldKey } from "./stored.ts";

const otherTabs = new BroadcastChannel("anyhook.signed-out");
const currentSession = () => rootQueryClient.getQueryData<Session>(["session"]);

/** Stops showing the pages of a session that has ended. */
export function leaveSession(): Promise<void> {
  rootQueryClient.setQueryData<Session>(
    ["session"],
    (old) => old && { ...old, user: null, accounts: [], hasEnded: false },
  );
  return reloadSession();
}

async function forgetAll(): Promise<void> {
  // It may be the key of the very account that was claimed.
  heldKey.set(null);
  await leaveSession();
  // The address names an account and what was looked for in it, which are not the next person's.
  if (location.pathname.startsWith(`${BASE_PATH}/dashboard`)) navigate(`${BASE_PATH}/dashboard`, { replace: true });
}
otherTabs.addEventListener("message", forgetAll);

export function signedOut(): Promise<void> {
  otherTabs.postMessage(null);
  return forgetAll();
}

/** After a 401: whether the session had ended, and the same person has now signed in again. */
export async function signedInAgain(): Promise<boolean> {
  await reloadSession();
  const ended = currentSession();
  if (!ended?.hasEnded) return false;
  return new Promise((resolve) => {
    const stop = rootQueryClient.getQueryCache().subscribe(() => {
      if (currentSession()?.hasEnded) return;
      stop();
      resolve(currentSession()?.user?.id === ended.user?.id);
    });
  });
}
