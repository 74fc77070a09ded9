import { STATUS_CODES } from "node:http";
import { HOUR_MS, MAX_FINAL_ANSWERS, MAX_RETRY_WAIT_MS, PLANS, SECOND_MS } from "@anyhook/core";
import { z } from "zod";
import type { Options } from "./destination.ts";
import type { Report } from "./export-files.ts";

const MAX_RETRIES = PLANS.scale.attempts - 1;
/** The relay's `4xx` leaves these out. */
const PASSING = [408, 429];
const UNITS = Object.entries({ d: 24 * HOUR_MS, h: HOUR_MS, m: 60 * SECOND_MS, s: SECOND_MS });
const CONDITION = /^(!?)([<>]=?)?(\d{3})(?:-(\d{3}))?$/;

export const retryRule = z.object({
  strategy: z.enum(["linear", "exponential"]).nullish(),
  interval: z.int().nonnegative(),
  count: z.int().nonnegative().max(1000),
  response_status_codes: z.array(z.coerce.string().trim().regex(CONDITION)).nullish(),
});

/** In the largest unit that gives a whole number, and no longer than the relay waits. */
export function durationOf(givenMs: number): string {
  const ms = Math.min(Math.max(givenMs, 1), MAX_RETRY_WAIT_MS);
  const [unit, size] = UNITS.find(([, size]) => ms >= size && ms % size === 0) ?? ["ms", 1];
  return `${ms / size}${unit}`;
}

function meets(status: number, condition: string): boolean {
  const [, , sign = "", first, last = first] = CONDITION.exec(condition) ?? [];
  const isWithin = status >= Number(first) && status <= Number(last);
  if (sign === "") return isWithin;
  return (sign.endsWith("=") && isWithin) || (sign.startsWith(">") ? status > Number(first) : status < Number(first));
}

/** Hookdeck lists the answers to retry, and the relay those not to. */
export function finalAnswers(conditions: string[]): { answers: string[]; isExact: boolean } {
  const barred = conditions.filter((one) => one.startsWith("!"));
  const asked = conditions.filter((one) => !barred.includes(one));
  const isFinal = (status: number) =>
    barred.some((one) => meets(status, one)) || (asked.length > 0 && !asked.some((one) => meets(status, one)));
  const all = [3, 4, 5].flatMap((digit): (string | number)[] => {
    const statuses = Array.from({ length: 100 }, (_, index) => digit * 100 + index);
    const isWhole = statuses.every((status) => isFinal(status) || PASSING.includes(status));
    const singles = statuses.filter((status) => isFinal(status) && (!isWhole || PASSING.includes(status)));
    return isWhole ? [`${digit}xx`, ...singles] : singles;
  });
  const isExact = all.length <= MAX_FINAL_ANSWERS;
  return { answers: all.filter((one) => isExact || typeof one === "string" || STATUS_CODES[one]).map(String), isExact };
}

export function retriesOf(rule: z.output<typeof retryRule>, { warn }: Report): Options {
  const { strategy, interval, count, response_status_codes: conditions } = rule;
  const waits = Array.from({ length: count }, (_, index) => interval * (strategy === "exponential" ? 2 ** index : 1));
  if (count > MAX_RETRIES) {
    waits.push(waits.splice(MAX_RETRIES - 1).reduce((sum, wait) => sum + wait));
    warn(
      `Its ${count} retries become ${MAX_RETRIES}, the most there can be. The last waits for as long as the rest did.`,
    );
  }
  if (waits.some((wait) => wait > MAX_RETRY_WAIT_MS))
    warn(`Its longest waits are cut to ${durationOf(MAX_RETRY_WAIT_MS)}.`);
  if (conditions?.some((one) => /^2/.test(one)))
    warn("Its retry rule names a 2xx answer, which is never retried here.");
  const { answers, isExact } = finalAnswers(conditions ?? []);
  if (!isExact) warn("no_retry_on has room only for the standard statuses of its retry rule. Any other is retried.");
  return { retry_schedule: waits.map(durationOf), no_retry_on: answers.length > 0 ? answers : undefined };
}
