import { Input } from "../../ui/form.tsx";
import type { Option } from "./option.ts";
import { readList } from "./typed-list.ts";

const DEFAULT_TIMEOUT_S = 60;
const NO_RETRIES = "none";

export const ATTEMPT_OPTIONS: Option[] = [
  {
    name: "timeout_s",
    input: (name, saved) => (
      <Input
        name={name}
        label="Timeout"
        type="number"
        defaultValue={saved?.timeout_s ?? DEFAULT_TIMEOUT_S}
        hint="Seconds that one attempt may take."
        required
      />
    ),
    read: Number,
    summary: ({ timeout_s }) => timeout_s !== DEFAULT_TIMEOUT_S && `${timeout_s} s timeout`,
  },
  {
    name: "retry_schedule",
    input: (name, saved) => (
      <Input
        name={name}
        label="Retry schedule"
        placeholder="10s, 1m, 1h"
        defaultValue={saved?.retry_schedule ? saved.retry_schedule.join(", ") || NO_RETRIES : ""}
        hint={
          <>
            The wait before each retry, or <code>{NO_RETRIES}</code>. Blank for the relay's schedule.
          </>
        }
      />
    ),
    read(text) {
      // A space inside a duration, as in "10 s", separates nothing.
      const waits = readList(text.replace(/(\d)\s+(?=[a-z])/gi, "$1"));
      if (waits.length === 0) return null;
      return waits.join().toLowerCase() === NO_RETRIES ? [] : waits;
    },
    summary: ({ retry_schedule: waits }) =>
      waits !== null && (waits.length > 0 ? `retries after ${waits.join(", ")}` : "no retries"),
  },
  {
    name: "no_retry_on",
    input: (name, saved) => (
      <Input
        name={name}
        label="Never retry on"
        placeholder="400, 410"
        defaultValue={saved?.no_retry_on?.join(", ")}
        hint="Answers that fail a delivery at once. 4xx is all of those but 408 and 429."
      />
    ),
    read: (text) => text.trim() || null,
    summary: ({ no_retry_on: answers }) => answers !== null && `no retry on ${answers.join(", ")}`,
  },
  {
    name: "delay",
    input: (name, saved) => (
      <Input
        name={name}
        label="Delay"
        placeholder="30s"
        defaultValue={saved?.delay ?? ""}
        hint="A wait before each event's first attempt."
      />
    ),
    read: (text) => text.trim() || null,
    summary: ({ delay }) => delay !== null && `delayed by ${delay}`,
  },
];
