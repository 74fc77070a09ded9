import { QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { useSearchParams } from "wouter";
import { apiWithKey, createApi } from "../api/client.ts";
import { ApiContext, reloadSession, useSession } from "../api/queries.ts";
import { createQueryClient } from "../api/query-client.ts";
import { chosenAccount, dropRefusedKey, HELD_KEY_ACCOUNT, heldKey } from "./stored.ts";

export interface Account {
  id: string;
  name: string;
  apiKey?: string;
}

/** The accounts that this tab can open, and the one that it shows. An alert's link names its own. */
export function useAccounts(): { accounts: Account[]; current: Account | undefined; linkedId: string | null } {
  const linkedId = useSearchParams()[0].get("account");
  const key = heldKey.useValue();
  const chosen = chosenAccount.useValue();
  const owned = useSession().data?.accounts ?? [];
  const accounts: Account[] = owned.map(({ id, name }) => ({
    id,
    // Endpoints made with no name all get the same one.
    name: owned.some((other) => other.id !== id && other.name === name) ? `${name} · ${id.slice(-4)}` : name,
  }));
  if (key) {
    const name = key.claimPath ? "Unclaimed endpoint" : `API key …${key.apiKey.slice(-4)}`;
    accounts.push({ id: HELD_KEY_ACCOUNT, name, apiKey: key.apiKey });
  }
  const withId = (wanted: string | null) => accounts.find(({ id }) => id === wanted);
  return { accounts, current: withId(linkedId) ?? withId(chosen) ?? accounts[0], linkedId };
}

/** Give it the account as its `key`: each then has a cache of its own, and never shows another's data. */
export function OpenAccount({ account, children }: { account: Account; children: ReactNode }) {
  const { id, apiKey } = account;
  const [api] = useState(() => (apiKey ? apiWithKey(apiKey) : createApi({ "x-anyhook-account": id })));
  const [client] = useState(() => createQueryClient(apiKey ? dropRefusedKey : reloadSession));
  const hasEnded = useSession().data?.hasEnded;
  useEffect(() => {
    if (!hasEnded) client.invalidateQueries({ predicate: ({ state }) => state.status === "error" });
  }, [client, hasEnded]);
  return (
    <ApiContext value={api}>
      <QueryClientProvider client={client}>{children}</QueryClientProvider>
    </ApiContext>
  );
}
