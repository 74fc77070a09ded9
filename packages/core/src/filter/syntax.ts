// Hookdeck's filter syntax, which docs/filters.md describes.

export type Pattern = string | number | boolean | null | Pattern[] | ObjectPattern;
export type ObjectPattern = { [key: string]: Pattern };

export const FILTER_PARTS = ["headers", "query", "path", "body"] as const;
export type FilterPart = (typeof FILTER_PARTS)[number];

/** Every part that is given, and is not null, must match. */
export type Filter = { [Part in FilterPart]?: Pattern };

export const COMPARISONS = [
  "$eq",
  "$neq",
  "$gt",
  "$gte",
  "$lt",
  "$lte",
  "$in",
  "$nin",
  "$startsWith",
  "$endsWith",
  "$exist",
] as const;
export type Comparison = (typeof COMPARISONS)[number];

const comparisons = new Set<string>(COMPARISONS);
export const isComparison = (key: string): key is Comparison => comparisons.has(key);

export const isObjectPattern = (pattern: unknown): pattern is ObjectPattern =>
  typeof pattern === "object" && pattern !== null && !Array.isArray(pattern);

export const isReference = (pattern: unknown): pattern is { $ref: string } =>
  isObjectPattern(pattern) && pattern.$ref !== undefined;

/** Stands in a reference for the position of the item that is being tried. */
export const CURRENT_INDEX = Symbol("$index");

const REFERENCE_STEP = /\.([^\s.[\]*$][^\s.[\]*]*)|\[(\d+)\]|\['([^']*)'\]|\["([^"]*)"\]|\[\$index\]/gy;

/** The keys in a `$ref` such as `items[$index].price`. Undefined for JSONPath that could name several values. */
export function referenceSteps(reference: string): (string | typeof CURRENT_INDEX)[] | undefined {
  const path = /^[$[]/.test(reference) ? reference.replace(/^\$/, "") : `.${reference}`;
  const steps = [...path.matchAll(REFERENCE_STEP)];
  if (steps.map(([text]) => text).join("") !== path) return undefined;
  return steps.map((step) => step[1] ?? step[2] ?? step[3] ?? step[4] ?? CURRENT_INDEX);
}
