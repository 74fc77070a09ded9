import type { SourceConfig } from "./types.ts";

export const MAX_OPTION_CHARS = 256;
const MAX_TOLERANCE_SECONDS = 30 * 24 * 60 * 60;

export type Options = SourceConfig["options"];

export interface Option<T = unknown> {
  description: string;
  /** Completes "must be". */
  expected: string;
  required?: true;
  /** Unless given, text. */
  type?: "boolean" | "integer";
  /** It never reads back. */
  isSecret?: true;
  /** Undefined for a value that is missing or not allowed. */
  parse(value: unknown): T | undefined;
}

export type OptionTable = Readonly<Record<string, Option>>;

export function textOption(description: string): Option<string> {
  return {
    description,
    expected: `text of 1 to ${MAX_OPTION_CHARS} characters`,
    parse: (value) => (typeof value === "string" && value && value.length <= MAX_OPTION_CHARS ? value : undefined),
  };
}

export function headerOption(description: string): Option<string> {
  return {
    description,
    // A cookie is never stored, so a rejected event could not be verified again.
    expected: "the name of a header other than Cookie",
    parse(value) {
      const name = textOption(description).parse(value)?.toLowerCase();
      return name && /^[\w.-]+$/.test(name) && name !== "cookie" ? name : undefined;
    },
  };
}

/** The first choice is the default. */
export function choiceOption<const T extends string>(description: string, choices: readonly T[]): Option<T> {
  const [first, ...others] = choices.map((choice) => `\`${choice}\``);
  return {
    description: `${description}: ${first} (default), ${others.join(", ")}.`,
    expected: `one of ${choices.join(", ")}`,
    parse: (value) => choices.find((choice) => choice === value),
  };
}

export function flagOption(description: string): Option<boolean> {
  return {
    description,
    type: "boolean",
    expected: "true or false",
    parse: (value) => (typeof value === "boolean" ? value : undefined),
  };
}

export const toleranceOption: Option<number> = {
  description: "Sets the time window, in seconds.",
  type: "integer",
  expected: `a whole number of seconds from 1 to ${MAX_TOLERANCE_SECONDS}`,
  parse: (value) =>
    typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= MAX_TOLERANCE_SECONDS
      ? value
      : undefined,
};
