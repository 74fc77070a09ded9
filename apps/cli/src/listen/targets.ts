import { usageError } from "../failure.ts";
import { parseLocalUrl } from "./local-url.ts";

export interface Target {
  /** Unless given, the account's only app. */
  slug: string | undefined;
  url: URL;
}

/** One place to forward to, or several, each written as `app=place`. `appOption` is what --app gave. */
export function parseTargets(typed: string[], appOption?: string): Target[] {
  const targets = typed.map((text) => {
    const [prefix = "", slug] = /^\s*([\w-]+)\s*=/.exec(text) ?? [];
    if (slug && appOption !== undefined) throw usageError(`"${text}" names its app, so leave out --app.`);
    if (!slug && typed.length > 1) throw usageError(`"${text}" does not name its app. Write each like shop=3000.`);
    return { slug: slug?.toLowerCase() ?? appOption, text: text.slice(prefix.length) };
  });
  return targets.map(({ slug, text }) => ({ slug, url: parseLocalUrl(text) }));
}
