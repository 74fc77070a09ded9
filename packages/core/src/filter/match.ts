import type { Message } from "@anyhook/providers";
import { FilterBudget, TOO_LARGE } from "./budget.ts";
import { compare } from "./compare.ts";
import { build, readPart, type Value } from "./parts.ts";
import {
  CURRENT_INDEX,
  FILTER_PARTS,
  type Filter,
  isComparison,
  isObjectPattern,
  isReference,
  type ObjectPattern,
  type Pattern,
  referenceSteps,
} from "./syntax.ts";

/** A pattern follows lists into lists by itself, so the body decides how deep the stack goes. */
const MAX_LISTS_ENTERED = 64;

/**
 * Whether a request passes a filter that `filterSchema` accepts.
 * Null where its body is too large to tell within the budget.
 */
export function matchesFilter(filter: Filter, message: Message, budget = new FilterBudget()): boolean | null {
  try {
    // The body is last, so that another part can say no without reading it.
    return FILTER_PARTS.every((part) => {
      const pattern = filter[part] ?? null;
      if (pattern === null) return true;
      const root = readPart(message, part);
      return new PartMatcher(root, budget).condition(root, pattern);
    });
  } catch (thrown) {
    if (thrown === TOO_LARGE) return null;
    throw thrown;
  }
}

/** Which operators count where, and which hide their neighbours, is as in Hookdeck, so that a filter means the same. */
class PartMatcher {
  readonly #root: Value;
  readonly #budget: FilterBudget;
  /** The position being tried in each list that has been entered, outermost first. */
  readonly #positions: number[] = [];

  constructor(root: Value, budget: FilterBudget) {
    this.#root = root;
    this.#budget = budget;
  }

  /** A whole part, or what `$or`, `$and` or `$not` is given. */
  condition(value: Value, pattern: Pattern): boolean {
    this.#budget.spend();
    if (pattern === null) return false;
    if (isObjectPattern(pattern) && pattern.$not !== undefined) {
      if (this.condition(value, pattern.$not)) return false;
      if (this.#keysOf(pattern).length === 1) return true;
    }
    if (!value.isObject) return this.#field(value, pattern);
    if (typeof pattern !== "object") return false;
    return this.#keysOf(pattern).every((key) => this.#member(value, key, (pattern as ObjectPattern)[key] as Pattern));
  }

  #member(object: Value, key: string, pattern: Pattern): boolean {
    if (key === "$not") return true;
    if (key === "$or") return (pattern as Pattern[]).some((branch) => this.condition(object, branch));
    if (key === "$and") return (pattern as Pattern[]).every((branch) => this.condition(object, branch));
    const value = this.#get(object, key);
    return value ? this.#field(value, pattern) : this.#allowsAbsence(pattern);
  }

  #allowsAbsence(pattern: Pattern): boolean {
    if (!isObjectPattern(pattern) || pattern.$exist !== false) return false;
    const holds = (key: string) => key === "$exist" || (key === "$neq" && pattern.$neq !== null);
    return this.#keysOf(pattern).filter(isComparison).every(holds);
  }

  /** A field's value, or an item of a list. */
  #field(value: Value, pattern: Pattern): boolean {
    this.#budget.spend();
    if (typeof pattern !== "object" || pattern === null) return this.#holds(value, pattern);
    if (Array.isArray(pattern)) {
      if (!value.isArray) return value.isObject && this.condition(value, pattern);
      return pattern.every((wanted) => this.#someItem(value, (item) => this.#field(item, wanted)));
    }
    if (!value.isArray) {
      if (Array.isArray(pattern.$or)) return pattern.$or.some((branch) => this.condition(value, branch));
      if (isReference(pattern)) return this.#holds(value, this.#resolve(pattern.$ref));
    }
    const comparisons = this.#keysOf(pattern).filter(isComparison);
    if (comparisons.length > 0) {
      return comparisons.every((name) => {
        const operand = pattern[name] as Pattern;
        return compare(name, value, isReference(operand) ? this.#resolve(operand.$ref) : operand, this.#budget);
      });
    }
    if (value.isArray) return this.#someItem(value, (item) => this.#field(item, pattern));
    return value.isObject && this.condition(value, pattern);
  }

  /** Matches plain data, in which nothing is an operator: what a `$ref` finds was written by the sender. */
  #holds(value: Value | undefined, data: Pattern): boolean {
    if (!value) return false;
    if (value.isArray) {
      const wanted = Array.isArray(data) ? data : [data];
      return wanted.every((one) => this.#someItem(value, (item) => this.#holds(item, one)));
    }
    if (typeof data !== "object" || data === null) return !value.isObject && compare("$eq", value, data, this.#budget);
    const holdsKey = (key: string) => this.#holds(this.#get(value, key), (data as ObjectPattern)[key] as Pattern);
    return value.isObject && this.#keysOf(data).every(holdsKey);
  }

  #someItem(list: Value, test: (item: Value) => boolean): boolean {
    const level = this.#positions.length;
    if (level === MAX_LISTS_ENTERED) throw TOO_LARGE;
    let position = 0;
    let found = false;
    for (const item of list.items()) {
      this.#budget.spend();
      this.#positions[level] = position++;
      found = test(item);
      if (found) break;
    }
    this.#positions.length = level;
    return found;
  }

  /** Null where there is no such value. */
  #resolve(reference: string): Pattern {
    this.#budget.spend(reference.length);
    let value: Value | undefined = this.#root;
    let level = 0;
    for (const step of referenceSteps(reference) ?? []) {
      const key = step === CURRENT_INDEX ? this.#positions[level++] : step;
      value = key === undefined ? undefined : value?.get(String(key));
    }
    return value ? build(value, this.#budget) : null;
  }

  #get(object: Value, key: string): Value | undefined {
    this.#budget.spendOnText(key.length);
    return object.get(key);
  }

  #keysOf(pattern: object): string[] {
    const keys = Object.keys(pattern);
    this.#budget.spend(keys.length);
    return keys;
  }
}
