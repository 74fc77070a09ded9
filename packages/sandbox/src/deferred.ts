// Parsing and writing JSON inside QuickJS is most of a run, and most scripts look at little of a body. So each object or
// list at the body's top level goes in as text, and is parsed only if the script reads it. The prelude is the other half.
import { isObject } from "./body.ts";

/** A handler's arguments. The body is the field `bodyName` of the first. */
export interface Arguments {
  values: [Record<string, unknown>, ...object[]];
  bodyName: string;
}

/** The arguments as JSON, with the place of each deferred member in `members`. */
export function deferMembers({ values: [first, ...others], bodyName }: Arguments): { json: string; members: string } {
  const body = first[bodyName];
  const spans: [key: string, from: number, to: number][] = [];
  let members = "";
  function defer([key, value]: [string, unknown]): [string, unknown] {
    if (typeof value !== "object" || value === null) return [key, value];
    const from = members.length;
    members += JSON.stringify(value);
    spans.push([key, from, members.length]);
    return [key, 0];
  }
  const shallow = isObject(body) ? Object.fromEntries(Object.entries(body).map(defer)) : body;
  return { json: JSON.stringify({ values: [{ ...first, [bodyName]: shallow }, ...others], bodyName, spans }), members };
}

/** Reads a handler's result: a line that lists the members which it never read, and then the rest as JSON. */
export function withUnreadMembers(result: string, { values: [first], bodyName }: Arguments): unknown {
  const end = result.indexOf("\n");
  const unread = new Set(JSON.parse(result.slice(0, end)));
  const returned: unknown = JSON.parse(result.slice(end));
  const [given, made] = [first[bodyName], isObject(returned) && returned[bodyName]];
  if (unread.size === 0 || !isObject(given) || !isObject(made)) return returned;
  const members = Object.entries(made).map(([key, value]) => [key, unread.has(key) ? given[key] : value]);
  return { ...(returned as object), [bodyName]: Object.fromEntries(members) };
}
