import { createHmac } from "node:crypto";
import type { JsonValue, Message } from "@anyhook/providers";
import type { AppConfig } from "../sealing/records.ts";

const ITEMS_OF_AN_ARRAY = 20;
/** Arrays inside arrays multiply, so each key is also bounded as a whole: in values kept, and in values looked at. */
const VALUES_OF_A_KEY = 100;
const STEPS_OF_A_KEY = 2000;
/** Longer text is no identifier, and could not be asked for. */
export const MAX_KEY_VALUE_CHARS = 500;

/** Keyed by the app's own sealed key, so it reveals nothing without that, and outlives a change of encryption key. */
export const searchHash = ({ hashKey }: AppConfig, value: string) =>
  createHmac("sha256", hashKey).update(`search ${value.trim().normalize()}`).digest("hex").slice(0, 32);

/** The scalars at a dotted path. An array on the way, or at the end, stands for its first items. */
function valuesAt(root: JsonValue, path: string): string[] {
  const values: string[] = [];
  let steps = 0;
  function visit(value: JsonValue, rest: string): void {
    if (++steps > STEPS_OF_A_KEY || values.length === VALUES_OF_A_KEY) return;
    if (value.isArray && !/^\d+(\.|$)/.test(rest)) {
      let taken = 0;
      for (const item of value.items()) {
        if (taken++ === ITEMS_OF_AN_ARRAY) return;
        visit(item, rest);
      }
    } else if (rest === "") {
      values.push(...[value.scalar() ?? []].flat());
    } else {
      // A dot may also be part of a key. Where both readings exist, the nested one wins.
      const [found, parts] = [values.length, rest.split(".")];
      for (let taken = 1; taken <= parts.length && values.length === found; taken++) {
        const inner = value.get(parts.slice(0, taken).join("."));
        if (inner) visit(inner, parts.slice(taken).join("."));
      }
    }
  }
  visit(root, path);
  return values;
}

function valuesOf(key: string, message: Message): (string | undefined)[] {
  if (key.startsWith("header:")) return [message.header(key.slice("header:".length))];
  const json = message.json();
  return [...(json ? valuesAt(json, key) : []), message.form()?.get(key)];
}

/** Undefined where the app has no search keys, and then the body is not read. */
export function searchHashesOf(config: AppConfig, message: Message): string[] | undefined {
  if (!config.searchKeys) return undefined;
  const values = new Set(config.searchKeys.flatMap((key) => valuesOf(key, message)));
  return [...values].flatMap((value) =>
    value && value.length <= MAX_KEY_VALUE_CHARS ? [searchHash(config, value)] : [],
  );
}
