/** A step is a pattern tried on a value. These take a tenth of a second or so, and look at every item of a real body. */
export const MAX_FILTER_STEPS = 250_000;
/** Searching this much text takes about as long as a step. */
const CHARS_PER_STEP = 128;

/** Ends a match whose answer would cost too much. It is no `Error`, since nobody reads its stack. */
export const TOO_LARGE = Symbol("too large to tell");

/** What matching may still spend. Several matches can share one. */
export class FilterBudget {
  #left: number;

  constructor(steps = MAX_FILTER_STEPS) {
    this.#left = steps;
  }

  spend(steps = 1): void {
    this.#left -= steps;
    if (this.#left < 0) throw TOO_LARGE;
  }

  spendOnText(chars: number): void {
    this.spend(chars / CHARS_PER_STEP);
  }
}
