import { MASK } from "@anyhook/core";
import { Document, Scalar, visit } from "yaml";
import { safeLines } from "../terminal/safe-text.ts";
import type { Configuration } from "./read-file.ts";
import { escaped, isScript } from "./variables.ts";
import type { Path } from "./yaml-file.ts";

/** These would only make a variable's name longer. */
const UNSPOKEN = ["destinations", "headers", "auth", "transform", "env", "provider_options"];

/** Otherwise a character could not be escaped, a block would lose the space that begins it, and << would merge. */
const needsQuotes = (text: string) => safeLines(text) !== text || /^\s|^<<$/.test(text);

/** These hold no secret, so asterisks there are the owner's own text, such as a card's hidden digits. */
const isOwnText = (path: Path) => path[2] === "reply" || path[4] === "filter";

function variableName([top, ...path]: Path, taken: string[]): string {
  const words = [...(top === "apps" ? [] : ["alert"]), ...path]
    .filter((step, index) => typeof step === "string" && !(index > 0 && UNSPOKEN.includes(step)))
    .map((word) => (word === "provider_secrets" ? "secret" : word));
  const stem = words
    .join("_")
    .toUpperCase()
    .replace(/[\W_]+/g, "_")
    .replace(/^\d/, "_$&");
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}_${number}`;
  return name;
}

const withDestinationsByName = ({ apps, alert_channels }: Configuration) => ({
  apps: Object.fromEntries(
    Object.entries(apps).map(([slug, { destinations = [], ...app }]) => {
      const byName = Object.fromEntries(destinations.map(({ name, ...options }) => [name, options]));
      return [slug, destinations.length > 0 ? { ...app, destinations: byName } : app];
    }),
  ),
  alert_channels,
});

/**
 * The file's text, with a variable wherever the configuration has the mask. Where the relay has the secrets, each
 * variable has the mask as its default, so that the file applies there without them.
 */
export function configurationText(configuration: Configuration, { areSecretsStored = false, comment = "" } = {}) {
  const variables: string[] = [];
  function newVariable(path: Path): string {
    variables.push(variableName(path, variables));
    return variables.at(-1) as string;
  }
  function textAt(text: string, path: Path): string {
    if (isScript(path)) return text;
    if (isOwnText(path)) return escaped(text);
    if (!areSecretsStored) return escaped(text).replaceAll(MASK, () => `\${${newVariable(path)}}`);
    const isMasked = text === MASK || (/^(token_)?url$/.test(`${path.at(-1)}`) && text.includes(MASK));
    return isMasked && !text.includes("}") ? `\${${newVariable(path)}:-${text}}` : escaped(text);
  }
  function written(value: unknown, path: Path): unknown {
    if (typeof value === "string") return textAt(value, path);
    if (Array.isArray(value)) return value.map((item, index) => written(item, [...path, index]));
    if (typeof value !== "object" || value === null) return value;
    return new Map(Object.entries(value).map(([key, inner]) => [key, written(inner, [...path, key])]));
  }

  const document = new Document(written(withDestinationsByName(configuration), []));
  document.commentBefore = comment && ` ${comment}`;
  visit(document, {
    Scalar(_, node) {
      if (typeof node.value === "string" && needsQuotes(node.value)) node.type = Scalar.QUOTE_DOUBLE;
    },
  });
  return { text: safeLines(document.toString({ lineWidth: 0, doubleQuotedAsJSON: true })), variables };
}
