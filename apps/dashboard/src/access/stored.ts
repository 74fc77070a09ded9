import { useSyncExternalStore } from "react";

export /** With `forNewTabs`, a tab keeps its own value, and starts from the latest that any tab set. */
function storedValue<Value>(storage: Storage, name: string, forNewTabs?: Storage) {
  let value: Value | null = JSON.parse(storage.getItem(name) ?? forNewTabs?.getItem(name) ?? "null");
  const listeners = new Set<() => void>();
  const subscribe = (listener: () => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return {
    get: () => value,
    useValue: () => useSyncExternalStore(subscribe, () => value),
    set(next: Value | null) {
      value = next;
      for (const place of [storage, forNewTabs]) place?.setItem(name, JSON.stringify(next));
      for (const listener of listeners) listener();
    },
  };
}

export interface HeldKey {
  apiKey: string;
  /** Known where the key came from the front page. */
  inboundUrl?: string;
  /** The latest claim link that this tab was given, as a link within the dashboard. */
  claimPath?: string;
}

export const claimPathOf = (claimUrl: string) => claimUrl.slice(claimUrl.lastIndexOf("/claim/"));

/** A key is a secret, so it lasts only as long as its tab. */
export const heldKey = storedValue<HeldKey>(sessionStorage, "anyhook.key");

/** Claim links outlive the keys that came with them: a link may be the only way left to keep its endpoint. */
export const heldClaims = storedValue<string[]>(sessionStorage, "anyhook.claims");

export const forgetClaim = (path?: string) => heldClaims.set(heldClaims.get()?.filter((held) => held !== path) ?? null);

export const keyWasRefused = storedValue<true>(sessionStorage, "anyhook.key-refused");

/** An account's id, or HELD_KEY_ACCOUNT. */
export const chosenAccount = storedValue<string>(sessionStorage, "anyhook.account", localStorage);
export const HELD_KEY_ACCOUNT = "key";

export const chosenTheme = storedValue<"light" | "dark">(localStorage, "anyhook.theme");

export function holdKey(key: HeldKey): void {
  heldKey.set(key);
  if (key.claimPath) heldClaims.set([...(heldClaims.get() ?? []), key.claimPath]);
  keyWasRefused.set(null);
  chosenAccount.set(HELD_KEY_ACCOUNT);
}

export function dropRefusedKey(): void {
  heldKey.set(null);
  keyWasRefused.set(true);
}
