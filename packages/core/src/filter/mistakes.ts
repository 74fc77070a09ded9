import { FILTER_PARTS, type Filter, isComparison, isObjectPattern, type Pattern } from "./syntax.ts";

/** Whether a pattern can only be about text, a number or the like, and not about an object's keys. */
const isAboutPlainValue = (pattern: Pattern) =>
  isObjectPattern(pattern) ? Object.keys(pattern).some(isComparison) : !Array.isArray(pattern);

/** `isField` is false for a whole part and for what `$or`, `$and` and `$not` are given. */
function* mistakesIn(pattern: Pattern, place: string, isField: boolean): Generator<string> {
  if (Array.isArray(pattern)) {
    for (const [index, item] of pattern.entries()) yield* mistakesIn(item, `${place}[${index}]`, true);
  }
  if (!isObjectPattern(pattern)) return;

  const keys = Object.keys(pattern);
  const leader = ["$or", "$ref"].find((key) => keys.includes(key)) ?? keys.find(isComparison);
  const hidden = leader && keys.find((key) => key !== leader && !(isComparison(leader) && isComparison(key)));
  if (isField && hidden)
    yield `${place}.${hidden} is ignored beside ${leader}. Put the two in an $and on the object that has this field.`;

  for (const [key, inner] of Object.entries(pattern)) {
    const here = `${place}.${key}`;
    if (key === "$not") {
      if (isField && isAboutPlainValue(inner)) yield `${here} never matches text or a number. Use $neq or $nin.`;
      yield* mistakesIn(inner, here, false);
    } else if (key === "$or" || key === "$and") {
      const branches = inner as Pattern[];
      if (key === "$and" && branches.some(isAboutPlainValue)) {
        yield `${here} never matches text or a number. Write the operators side by side, without $and.`;
      }
      if (branches.includes(null)) yield `${here} has a null, which never matches. Write {"$eq": null}.`;
      for (const [index, branch] of branches.entries()) yield* mistakesIn(branch, `${here}[${index}]`, false);
    } else if (!isComparison(key)) {
      yield* mistakesIn(inner, here, true);
    }
  }
}

/** What Hookdeck's syntax allows but does not read as its author would expect. Each begins with its place. */
export const filterMistakes = (filter: Filter): string[] =>
  FILTER_PARTS.flatMap((part) => [...mistakesIn(filter[part] ?? null, `filter.${part}`, false)]);
