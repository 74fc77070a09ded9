// The file's syntax, and where each thing stands in it.
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit, type YAMLError } from "yaml";

export type Path = (string | number)[];

/** Far more than a file has that shares its settings among a thousand apps. */
const MAX_ALIAS_USES = 100_000;

/** A value as YAML reads it, and as it was typed: `007` is the number 7, and the text 007. */
export class Typed {
  readonly value: unknown;
  readonly text: string;

  constructor(value: unknown, text: string) {
    this.value = value;
    this.text = text;
  }
}

export type Tree = Typed | Tree[] | Map<string, Tree> | null;

export interface Problem {
  line: number;
  message: string;
}

/** The library's own words for these either quote the file, which may hold a secret, or do not say what to do. */
function wordsFor({ code, message, pos: [start] }: YAMLError, text: string): string {
  const line = text.slice(text.lastIndexOf("\n", start - 1) + 1).split("\n", 1)[0] ?? "";
  if (code === "DUPLICATE_KEY") {
    const key = /^[^:\n]*/.exec(text.slice(start))?.[0];
    return `${key} is given more than once. Keep one, or give the other another name.`;
  }
  if (code === "MULTIPLE_DOCS") return "A second document begins here. Remove the --- and join the two.";
  if (code === "TAG_RESOLVE_FAILED") return "A value begins with !, which YAML takes for a tag. Put it in quotes.";
  if (code === "BAD_ALIAS") return "A value begins with * or &, which YAML takes for an anchor. Put it in quotes.";
  if (line.includes("\u00a0")) return "It has a no-break space, as pasted text can. Type a plain one in its place.";
  const advice = /[[{].*\$\{/.test(line) ? " Between brackets or braces, a variable needs quotes." : "";
  return `${message.replace(/: .*/s, "")}.${advice}`;
}

/** JSON is read as YAML too. `tree` is only whole where there are no problems. */
export function parseYaml(saved: string) {
  const text = saved.replace(/\r\n?/g, "\n");
  const lines = new LineCounter();
  const document = parseDocument(text, { lineCounter: lines, merge: true, stringKeys: true, prettyErrors: false });
  const lineAt = (offset = 0) => lines.linePos(offset).line;
  // One slip of the syntax brings on many errors.
  const [slip] = [...document.errors.filter(({ code }) => code !== "DUPLICATE_KEY"), ...document.warnings];
  const problems = (slip ? [slip] : document.errors).map(
    (error): Problem => ({ line: lineAt(error.pos[0]), message: wordsFor(error, text) }),
  );

  // `Alias.resolve` would search the whole file for each alias.
  const anchored = new Map<string, unknown>();
  const targets = new Map<unknown, unknown>();
  visit(document, {
    Node(key, node, ancestors) {
      if (node.anchor) anchored.set(node.anchor, node);
      if (isScalar(node) && key !== "key") node.value = new Typed(node.value, node.source ?? "");
      if (!isAlias(node) || slip) return;
      const target = anchored.get(node.source);
      targets.set(node, target);
      const refuse = (message: string) => void problems.push({ line: lineAt(node.range?.[0]), message });
      if (!target) refuse("A value begins with *, and names no anchor above it. If it is text, put it in quotes.");
      else if (ancestors.some((one) => one === target)) refuse("An anchor is used inside itself.");
    },
  });

  let tree: Tree = null;
  try {
    if (problems.length === 0) tree = document.toJS({ mapAsMap: true, maxAliasCount: MAX_ALIAS_USES });
  } catch (error) {
    problems.push({ line: 1, message: `${(error as Error).message}.` });
  }

  /** The node that marks the place of a key or an item, and its value. */
  function entryOf(given: unknown, step: Path[number]): { mark: unknown; value: unknown } | undefined {
    const node = targets.get(given) ?? given;
    if (isSeq(node)) return { mark: node.items[Number(step)], value: node.items[Number(step)] };
    if (!isMap(node)) return undefined;
    const pairOf = (name: unknown) => node.items.find(({ key }) => isScalar(key) && key.source === name);
    const pair = pairOf(step);
    if (pair) return { mark: pair.key, value: pair.value };
    const merged = pairOf("<<")?.value;
    return (isSeq(merged) ? merged.items : [merged]).map((one) => entryOf(one, step)).find(Boolean);
  }

  /** The line of the last step that the file has. */
  function lineOf(path: Path): number {
    let [node, line]: [unknown, number] = [document.contents, 1];
    for (const step of path) {
      const entry = entryOf(node, step);
      if (!isNode(entry?.mark)) break;
      [node, line] = [entry.value, lineAt(entry.mark.range?.[0])];
    }
    return line;
  }

  return { tree, problems, lineOf };
}
