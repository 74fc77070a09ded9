import type { Filter, Pattern } from "./syntax.ts";

/** Empty text passes each of these. */
const PARTIAL_MATCHES = ["$startsWith", "$endsWith", "$in"];
/** What these are given is data, in which an empty object is a value like any other. */
const EQUALITIES = ["$eq", "$neq"];

const isEmpty = (pattern: Pattern) =>
  typeof pattern === "object" && pattern !== null && Object.keys(pattern).length === 0;

function holdsBlank(pattern: Pattern): boolean {
  if (typeof pattern !== "object" || pattern === null) return false;
  if (isEmpty(pattern)) return true;
  return Object.entries(pattern).some(([key, inner]) => {
    if (EQUALITIES.includes(key)) return false;
    // A list given to $in holds whole values.
    const texts = key === "$in" ? [inner] : [inner].flat();
    return (PARTIAL_MATCHES.includes(key) && texts.includes("")) || holdsBlank(inner);
  });
}

/** Whether a filter, or a condition in it, says nothing: what is left when a script's variable is not set. */
export function hasBlank(filter: Filter): boolean {
  const parts = Object.values(filter).filter((part) => part !== undefined && part !== null && !isEmpty(part));
  return parts.length === 0 || parts.some(holdsBlank);
}
