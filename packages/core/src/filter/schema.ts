import { Buffer } from "node:buffer";
import { z } from "zod";
import {
  COMPARISONS,
  type Comparison,
  type Filter,
  isComparison,
  isReference,
  type Pattern,
  referenceSteps,
} from "./syntax.ts";

/** As compact JSON. It is read with every route, and holds a list of several hundred ids. */
export const MAX_FILTER_BYTES = 16 * 1024;
/** Objects and lists inside each other, in one part. */
export const MAX_FILTER_DEPTH = 20;

const OPERATORS = [...COMPARISONS, "$or", "$and", "$not", "$ref"];

interface Problem {
  path: (string | number)[];
  message: string;
}

const isText = (operand: unknown) => typeof operand === "string";
const isTextOrNumber = (operand: unknown) => isText(operand) || typeof operand === "number";
const oneOrListOf = (isItem: (item: unknown) => boolean) => (operand: unknown) =>
  Array.isArray(operand) ? operand.every(isItem) : isItem(operand);

type Operand = [fits: (operand: unknown) => boolean, wanted: string];
const anything: Operand = [() => true, "any value"];
const ordered: Operand = [isTextOrNumber, "text or a number"];
const members: Operand = [oneOrListOf(isTextOrNumber), "text, a number or a list of them"];
const texts: Operand = [oneOrListOf(isText), "text or a list of texts"];

const OPERANDS: Record<Comparison, Operand> = {
  $eq: anything,
  $neq: anything,
  $gt: ordered,
  $gte: ordered,
  $lt: ordered,
  $lte: ordered,
  $in: members,
  $nin: members,
  $startsWith: texts,
  $endsWith: texts,
  $exist: [(operand) => typeof operand === "boolean", "true or false"],
};

function problemWithOperator(name: string, operand: unknown): string | undefined {
  if (isComparison(name)) {
    const [fits, wanted] = OPERANDS[name];
    return isReference(operand) || fits(operand) ? undefined : `must be ${wanted}`;
  }
  switch (name) {
    case "$or":
    case "$and":
      return Array.isArray(operand) ? undefined : "must be a list of patterns";
    case "$not":
      return operand ? undefined : "must not be null, false, 0 or empty text; use $neq for those";
    case "$ref":
      if (typeof operand === "string" && referenceSteps(operand)) return undefined;
      return "must be the path of one value, such as data.previous.status or items[$index].price";
    default:
      return `is not an operator; the operators are ${OPERATORS.join(", ")}`;
  }
}

/** `isData` is for what a comparison is given, where a key that begins with `$` is only a key. */
function firstProblem(pattern: unknown, path: Problem["path"] = [], isData = false): Problem | undefined {
  if (typeof pattern !== "object" || pattern === null) return undefined;
  if (path.length === MAX_FILTER_DEPTH) return { path, message: `is nested more than ${MAX_FILTER_DEPTH} deep` };
  for (const [key, inner] of Object.entries(pattern)) {
    const place = [...path, Array.isArray(pattern) ? Number(key) : key];
    const message = !isData && key.startsWith("$") ? problemWithOperator(key, inner) : undefined;
    if (message) return { path: place, message };
    const problem = firstProblem(inner, place, isData || (isComparison(key) && !isReference(inner)));
    if (problem) return problem;
  }
  return undefined;
}

// A recursive union would refuse a mistake without saying where it is.
const part = (z.unknown() as z.ZodType<Pattern, Pattern>)
  .superRefine((pattern, context) => {
    const problem = firstProblem(pattern);
    if (problem) context.addIssue({ code: "custom", continue: false, ...problem });
  })
  .meta({
    id: "FilterPattern",
    description: "A value to equal, or an object of keys and operators such as $gte, $in and $or.",
    type: ["object", "array", "string", "number", "boolean", "null"],
    additionalProperties: true,
  })
  .optional();

export const filterSchema = z
  .strictObject({ body: part, headers: part, query: part, path: part })
  .refine(
    (filter) => Buffer.byteLength(JSON.stringify(filter)) <= MAX_FILTER_BYTES,
    `must be at most ${MAX_FILTER_BYTES} bytes as JSON`,
  )
  .meta({
    description: "Patterns in Hookdeck's syntax. Every part that is given must match.",
    example: { body: { data: { amount: { $gte: 500 } } } },
  }) satisfies z.ZodType<Filter>;
