import { parseDuration } from "./duration.ts";

export type Environment = Readonly<Record<string, unknown>>;

/** Stops the start. Its message is one line that names the variable and never quotes a value. */
export class SettingError extends Error {
  constructor(variable: string, problem: string) {
    super(`${variable} ${problem}`);
  }
}

/** How to read one kind of value: `parse` gives null where the text is not what `expected` describes. */
export interface Kind<Value> {
  expected: string;
  parse(text: string): Value | null;
}

/** Undefined where the variable is unset or blank. */
export function readSetting<Value>(env: Environment, variable: string, kind: Kind<Value>): Value | undefined {
  const text = String(env[variable] ?? "").trim();
  if (text === "") return undefined;
  const value = kind.parse(text);
  if (value === null) throw new SettingError(variable, `must be ${kind.expected}.`);
  return value;
}

export const duration: Kind<number> = { expected: "a duration such as 90s, 5m, 3h or 7d", parse: parseDuration };

export const integer = (min: number, max: number): Kind<number> => ({
  expected: `a whole number from ${min} to ${max}`,
  parse: (text) => (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : null),
});

export const oneOf = <Name extends string>(names: readonly Name[]): Kind<Name> => ({
  expected: `one of ${names.join(", ")}`,
  parse: (text) => names.find((name) => name === text.toLowerCase()) ?? null,
});

export const matching = (pattern: RegExp, expected: string): Kind<string> => ({
  expected,
  parse: (text) => (pattern.test(text) ? text : null),
});

export const listOf = <Value>(kind: Kind<Value>): Kind<Value[]> => ({
  expected: `a comma-separated list, each ${kind.expected}`,
  parse(text) {
    const items = text.split(",").filter((item) => item.trim() !== "");
    const values = items.map((item) => kind.parse(item.trim()));
    return values.length === 0 || values.includes(null) ? null : (values as Value[]);
  },
});
