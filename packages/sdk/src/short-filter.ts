// The short form of a filter, as in `body.amount>=500 headers.x-github-event!=ping`. The npm package does not export it.

type Scalar = string | number | boolean | null;
type Fields = { [key: string]: Scalar | string[] | Fields | Fields[] };

export type ShortFilter = Partial<Record<"body" | "headers" | "query" | "path", Fields>>;

/** Its message is a sentence for the person who typed the text. */
export class ShortFilterError extends Error {}

interface Term {
  part: keyof ShortFilter;
  keys: string[];
  operator: string;
  value: Scalar;
}

const OPERATORS: Record<string, string> = {
  "=": "$eq",
  "!=": "$neq",
  ">": "$gt",
  ">=": "$gte",
  "<": "$lt",
  "<=": "$lte",
};
const LITERALS = new Map<string, Scalar>([
  ["true", true],
  ["false", false],
  ["null", null],
]);
/** Keeps the stack shallow. The server allows less, and says so. */
const MAX_KEYS = 64;

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'[^']*'`;
const KEY = String.raw`\.(?:${QUOTED}|[^\s.=!<>"']+)`;
/** A space may follow the operator only if one comes before it, so that a missing value does not take the next term. */
const OPERATOR = String.raw`\s+(?:[!<>]=|[=<>])\s*|[!<>]=|[=<>]`;
const TERM = String.raw`([^\s.=!<>]*)((?:${KEY})*)(${OPERATOR})?(${QUOTED}|\S*)(\S*)\s*`;
const START = new RegExp(String.raw`^\s*(?:(?:body|headers|query)(?:${KEY})+\s*(?:!=|[=<>])|path\s*!?=\s*["']?/)`, "s");

/** Whether text is meant as a filter and not as words to search for. It may still have a mistake in it. */
export const isShortFilter = (text: string): boolean => START.test(text);

const isQuoted = (text: string) => /^["']/.test(text);

function unquoted(text: string): string {
  if (!isQuoted(text)) return text;
  return text.startsWith("'") ? text.slice(1, -1) : text.slice(1, -1).replace(/\\(["\\])/g, "$1");
}

/**
 * Digits stay text for `=` and `!=`: as text they equal the number too, whereas the number 0 would also equal empty
 * text. A long integer always stays text, which is how a filter holds one.
 */
function readValue(text: string, part: string, isOrdering: boolean): Scalar {
  if (isQuoted(text)) return unquoted(text);
  if (isOrdering) return /^-?\d+(\.\d+)?$/.test(text) && Math.abs(+text) <= Number.MAX_SAFE_INTEGER ? +text : text;
  return part === "body" && LITERALS.has(text) ? (LITERALS.get(text) as Scalar) : text;
}

function readTerm([whole, part = "", path = "", spacedSign, value = "", excess]: RegExpExecArray): Term {
  const refusal = (problem: string) => new ShortFilterError(`In ${whole.trim()}, ${problem}.`);
  if (part !== "body" && part !== "headers" && part !== "query" && part !== "path") {
    throw refusal("the term must begin with body, headers, query or path. Put a value with spaces in quotes");
  }
  const sign = spacedSign?.trim() ?? "";
  const operator = OPERATORS[sign];
  if (!operator) throw refusal("a field must be followed by =, !=, >, >=, < or <=, as in body.amount>=500");
  if (value === "") throw refusal('the value is missing. Write "" for empty text');
  if (/^[=<>]/.test(value))
    throw refusal(`${sign}${value[0]} is not an operator. Put a value that begins with ${value[0]} in quotes`);
  if (isQuoted(value) && !new RegExp(`^(?:${QUOTED})$`, "s").test(value)) throw refusal("a quote is not closed");
  if (excess) throw refusal("a space must follow the closing quote");

  const written = Array.from(path.matchAll(new RegExp(KEY, "gs")), ([key]) => key.slice(1));
  const isOrdering = sign !== "=" && sign !== "!=";
  if (part === "path" && (written.length > 0 || isOrdering))
    throw refusal("path takes only = or !=, as in path=/orders");
  if (part !== "path" && written.length === 0) throw refusal(`a name must follow ${part}, as in ${part}.id`);
  if (written.length > MAX_KEYS) throw refusal("the field is nested too deep");
  const position = part === "body" && written.find((key) => !isQuoted(key) && /^\d+$|[[\]]|^\*$/.test(key));
  if (position) {
    throw refusal(`a list needs no position, as every item is tried. If ${position} is a key, put it in quotes`);
  }
  // Only a body has levels, so elsewhere a dot is part of the name.
  const keys = part === "body" ? written.map(unquoted) : [written.map(unquoted).join(".")];
  if (keys.some((key) => key.startsWith("$"))) throw refusal("a key cannot begin with $, which marks an operator");
  return { part, keys, operator, value: readValue(value, part, isOrdering) };
}

/** The patterns that one field must meet. A plain value is used for `=`, since it also finds an item of a list. */
function patternsFor(terms: Term[], depth: number): (Scalar | Fields)[] {
  const patterns: (Scalar | Fields)[] = [];
  let comparisons: Fields | undefined;
  for (const { operator, value } of terms.filter(({ keys }) => keys.length === depth)) {
    if (operator === "$eq") {
      patterns.push(value);
    } else if (comparisons && !(operator in comparisons)) {
      comparisons[operator] = value;
    } else {
      comparisons = { [operator]: value };
      patterns.push(comparisons);
    }
  }
  const deeper = terms.filter(({ keys }) => keys.length > depth);
  return deeper.length > 0 ? [...patterns, objectFor(deeper, depth)] : patterns;
}

/** An object has room for one pattern under each key, so a field's further ones go into `$and`. */
function objectFor(terms: Term[], depth: number): Fields {
  const entries: [string, Fields[string]][] = [];
  const further: Fields[] = [];
  for (const key of new Set(terms.map(({ keys }) => keys[depth] as string))) {
    const [first = null, ...rest] = patternsFor(
      terms.filter(({ keys }) => keys[depth] === key),
      depth + 1,
    );
    entries.push([key, first]);
    further.push(...rest.map((pattern) => ({ [key]: pattern })));
  }
  return Object.fromEntries(further.length > 0 ? [...entries, ["$and", further]] : entries);
}

function pathPattern(terms: Term[]): Fields {
  const given = (wanted: string) => terms.filter(({ operator }) => operator === wanted).map(({ value }) => `${value}`);
  const [[path, another], others] = [given("$eq"), given("$neq")];
  if (another !== undefined) throw new ShortFilterError("A request has one path, so path= can be given only once.");
  return { ...(path !== undefined && { $eq: path }), ...(others.length > 0 && { $nin: others }) };
}

/** The filter in which every term must hold. Throws a `ShortFilterError` that quotes the term at fault. */
export function parseShortFilter(text: string): ShortFilter {
  const written = [...text.trim().matchAll(new RegExp(TERM, "gsy"))].filter(([whole]) => whole !== "");
  if (written.length === 0) throw new ShortFilterError("A filter needs a term, such as body.amount>=500.");
  const terms = written.map(readTerm);
  const filter: ShortFilter = {};
  for (const part of new Set(terms.map((term) => term.part))) {
    const own = terms.filter((term) => term.part === part);
    filter[part] = part === "path" ? pathPattern(own) : objectFor(own, 0);
  }
  return filter;
}
