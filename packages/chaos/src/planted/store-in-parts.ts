import { storeEvents as storeAtOnce } from "@anyhook/core/bodies/store";

export * from "@anyhook/core/bodies/store";

const PART_EVENTS = 50;

/** The planted bug: events are committed a few at a time, so a crash can come between two parts of a batch. */
export const storeEvents: typeof storeAtOnce = async (relay, events, leases) => {
  const answers = [];
  for (let from = 0; from < events.length; from += PART_EVENTS) {
    answers.push(...(await storeAtOnce(relay, events.slice(from, from + PART_EVENTS), leases)));
  }
  return answers;
};
