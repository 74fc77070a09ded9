export const MAX_SLUG_CHARS = 64;

/** Room for the number that makes a taken slug unique. */
const SUFFIX_CHARS = 8;

export function isSlug(text: string): boolean {
  return text.length <= MAX_SLUG_CHARS && /^[a-z0-9]+(-[a-z0-9]+)*$/.test(text);
}

export function slugFromName(name: string): string {
  const unaccented = name.normalize("NFKD").replace(/\p{M}/gu, "");
  const words = unaccented.toLowerCase().match(/[a-z0-9]+/g) ?? ["app"];
  return words
    .join("-")
    .slice(0, MAX_SLUG_CHARS - SUFFIX_CHARS)
    .replace(/-$/, "");
}
