import { filterMistakes } from "@anyhook/core";
import type { Destination } from "./destination.ts";

/** One of each kind is enough to send its author back to the rules. */
function mistakesIn({ eventTypes = [], match = {}, filter = {} }: Destination["config"]): (string | undefined)[] {
  const negated = eventTypes.find((type) => type.startsWith("!"));
  const starred = Object.keys(match).find((path) => String(match[path]).includes("*"));
  const header = Object.keys(match).find((path) => /^header:/i.test(path));
  return [
    negated && `event_types has ${negated}, but ! does not leave a type out. Use a filter with $neq or $nin.`,
    starred && `the * in match's value for ${starred} is no wildcard. Use a filter with $startsWith, $endsWith or $in.`,
    header && `match looks for ${header} in the body, not in the headers. Use a filter with headers.`,
    filterMistakes(filter)[0],
  ];
}

/** Rules that are allowed, and most likely keep out events that their author wants. */
export function ruleWarnings({ id, config }: Destination): string[] {
  return mistakesIn(config).flatMap((mistake) => (mistake ? `Destination ${config.name ?? id}: ${mistake}` : []));
}
