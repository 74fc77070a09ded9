// biome-ignore-all lint/suspicious/noTemplateCurlyInString: This is the file's own syntax.
import type { Path } from "./yaml-file.ts";

const REFERENCE = /\$\$\{|\$\{(?:([A-Za-z_]\w*)(?::-([^}]*))?\})?/g;

export interface Expansion {
  text: string;
  /** The variables whose values it holds. */
  used: string[];
  /** Those that are not set, so that their defaults stand. */
  defaulted: string[];
  problem?: string;
}

/** An empty variable counts as unset, since that is what CI gives for a secret that is missing. */
export function expand(written: string, env: NodeJS.ProcessEnv): Expansion {
  const found: Omit<Expansion, "text"> = { used: [], defaulted: [] };
  const text = written.replace(REFERENCE, (reference, name?: string, fallback?: string) => {
    if (reference === "$${") return "${";
    const value = name && Object.hasOwn(env, name) && env[name];
    if (!name) found.problem ??= "has a ${ that begins no variable. Write ${NAME}, or $${ for the text itself";
    else if (value) found.used.push(name);
    else if (fallback !== undefined) found.defaulted.push(name);
    else found.problem ??= `needs the variable ${name}, which is unset or empty`;
    return value || fallback || "";
  });
  return { text, ...found };
}

export const BRACES_NEEDED = "has a variable without braces. Write ${NAME}, or put such a text in a variable";

const SECRET_FIELDS = ["provider_secrets", "provider_options", "signing_secret", "headers", "auth", "transform"];

/** A secret that is written as a shell's variable would be stored as that very text, in place of the real one. */
export function lacksBraces(written: string, path: Path): boolean {
  const field = path[2] === "destinations" ? path[4] : path[2];
  return SECRET_FIELDS.includes(`${field}`) && /(^|\s)\$[A-Z][A-Z0-9_]{2,}$/.test(written);
}

/** The text as it must be written to be read back unchanged. */
export const escaped = (text: string) => text.replaceAll("${", () => "$${");

/** A script has `${…}` of its own, so nothing is expanded there. */
export const isScript = (path: Path) => path.length === 6 && path[4] === "transform" && path[5] === "code";
