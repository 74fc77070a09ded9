import type { FilterBudget } from "./budget.ts";
import { build, isContainer, type Value } from "./parts.ts";
import type { Comparison, Pattern } from "./syntax.ts";

const INTEGER = /^(0|-?[1-9]\d*)$/;
/** Searching for longer text than this can take time in proportion to both lengths. */
const QUICK_SEARCH_CHARS = 250;

const isTextOrNumber = (value: unknown) => typeof value === "string" || typeof value === "number";
const isLong = (value: unknown) => Math.abs(Number(value)) > Number.MAX_SAFE_INTEGER;
const charsIn = (value: unknown) => (typeof value === "string" ? value.length : 0);

/** Orders two integers by their digits, where either is too long to be a number. Otherwise undefined. */
function orderOfLongIntegers(left: unknown, right: unknown): number | undefined {
  if (!isLong(left) && !isLong(right)) return undefined;
  const [a, b] = [String(left), String(right)];
  if (!INTEGER.test(a) || !INTEGER.test(b)) return undefined;
  const sign = a.startsWith("-") ? -1 : 1;
  if (a.startsWith("-") !== b.startsWith("-")) return sign;
  return sign * (a.length - b.length || Number(a > b) - Number(a < b));
}

/** Below, at or above zero, or NaN for two that have no order. Two texts compare as text, and others as numbers. */
function orderOf(value: Value, operand: Pattern): number {
  const own = value.primitive();
  if (!isTextOrNumber(own) || !isTextOrNumber(operand)) return Number.NaN;
  const byDigits = orderOfLongIntegers(value.exact(), operand);
  if (byDigits !== undefined) return byDigits;
  const [a, b] = typeof own === "string" && typeof operand === "string" ? [own, operand] : [+own, +operand];
  return a === b ? 0 : a < b ? -1 : a > b ? 1 : Number.NaN;
}

/** As JavaScript's `==`, so that `1` equals the `"1"` of a form. Objects and lists are compared as JSON text. */
function equals(value: Value, operand: Pattern, budget: FilterBudget): boolean {
  const wanted = typeof operand === "object" && operand !== null ? JSON.stringify(operand) : operand;
  if (wanted !== operand) budget.spend(charsIn(wanted) / 8);
  if (isContainer(value)) {
    const couldBeJson = typeof wanted === "string" && wanted.startsWith(value.isArray ? "[" : "{");
    return couldBeJson && JSON.stringify(build(value, budget)) === wanted;
  }
  const own = value.primitive();
  if (own === null || wanted === null) return own === wanted;
  return typeof own === "boolean" || typeof wanted === "boolean"
    ? Number(own) === Number(wanted)
    : orderOf(value, wanted) === 0;
}

/** Whether the value is in a list, or its text holds the operand. Undefined where the types allow neither. */
function isIn(value: Value, operand: Pattern, budget: FilterBudget): boolean | undefined {
  const own = value.exact();
  if (own === undefined) return undefined;
  if (Array.isArray(operand)) return operand.every(isTextOrNumber) ? operand.some((item) => item === own) : undefined;
  const text = value.primitive();
  if (typeof text !== "string" || !isTextOrNumber(operand)) return undefined;
  budget.spendOnText(text.length * Math.floor(charsIn(operand) / QUICK_SEARCH_CHARS));
  return text.includes(String(operand));
}

function hasAffix(value: Value, operand: Pattern, test: "startsWith" | "endsWith"): boolean {
  const own = value.primitive();
  const affixes = Array.isArray(operand) ? operand : [operand];
  if (typeof own !== "string" || !affixes.every((affix) => typeof affix === "string")) return false;
  return affixes.some((affix) => own[test](affix));
}

const TESTS: Record<Comparison, (value: Value, operand: Pattern, budget: FilterBudget) => boolean> = {
  $eq: equals,
  $neq: (value, operand, budget) => !equals(value, operand, budget),
  $gt: (value, operand) => orderOf(value, operand) > 0,
  $gte: (value, operand) => orderOf(value, operand) >= 0,
  $lt: (value, operand) => orderOf(value, operand) < 0,
  $lte: (value, operand) => orderOf(value, operand) <= 0,
  $in: (value, operand, budget) => isIn(value, operand, budget) === true,
  $nin: (value, operand, budget) => isIn(value, operand, budget) === false,
  $startsWith: (value, operand) => hasAffix(value, operand, "startsWith"),
  $endsWith: (value, operand) => hasAffix(value, operand, "endsWith"),
  $exist: (_, operand) => operand === true,
};

/** A value or an operand of the wrong type fails the comparison. An operand that a `$ref` gave can be of any type. */
export function compare(name: Comparison, value: Value, operand: Pattern, budget: FilterBudget): boolean {
  const operands = Array.isArray(operand) ? operand : [operand];
  const ownChars = name === "$exist" ? 0 : charsIn(value.exact());
  budget.spendOnText(operands.reduce((chars: number, item) => chars + 8 + charsIn(item), ownChars));
  return TESTS[name](value, operand, budget);
}
