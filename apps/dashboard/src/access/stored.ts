import { useSyncExternalStore } from "react";

export function storedValue<Value>(storage: Storage, name: string) {
  let value: Value | null = JSON.parse(storage.getItem(name) ?? "null");
  const listeners = new Set<() => void>();
  const subscribe = (listener: () => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return {
    useValue: () => useSyncExternalStore(subscribe, () => value),
    set(next: Value | null) {
      value = next;
      storage.setItem(name, JSON.stringify(next));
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

export const keyWasRefused = storedValue<true>(sessionStorage, "anyhook.key-refused");

/** An account's id, or HELD_KEY_ACCOUNT. */
export const chosenAccount = storedValue<string>(localStorage, "anyhook.account");
export const HELD_KEY_ACCOUNT = "key";

export const chosenTheme = storedValue<"light" | "dark">(localStorage, "anyhook.theme");

export function holdKey(key: HeldKey): void {
  heldKey.set(key);
  keyWasRefused.set(null);
  chosenAccount.set(HELD_KEY_ACCOUNT);
}

export function dropRefusedKey(): void {
  heldKey.set(null);
  keyWasRefused.set(true);
}
