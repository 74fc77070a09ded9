import type { Outcome } from "./exchange.ts";

/** The answer of the outage drill's destination, which lives in the relay and has no address. */
export function practiceOutcome(isDown: boolean): Outcome {
  return isDown
    ? { responseStatus: 503, responseBody: "The practice destination is down.", error: null }
    : { responseStatus: 200, responseBody: "The practice destination is back.", error: null };
}
