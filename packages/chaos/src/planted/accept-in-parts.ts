import { acceptEvents as acceptAtOnce } from "@anyhook/db/statements/accept";

export * from "@anyhook/db/statements/accept";

const PART_EVENTS = 50;

/** The planted bug: events are committed a few at a time, so a crash can come between two parts of a batch. */
export const acceptEvents: typeof acceptAtOnce = async (db, events, ...rest) => {
  const answers = [];
  for (let from = 0; from < events.length; from += PART_EVENTS) {
    answers.push(...(await acceptAtOnce(db, events.slice(from, from + PART_EVENTS), ...rest)));
  }
  return answers;
};
