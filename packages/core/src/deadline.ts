/** Stops waiting after `ms`. The work itself goes on. */
export function withDeadline<Value>(work: Promise<Value>, ms: number, late: () => Error): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(late()), ms);
    work.then(
      (value) => {
        clearTimeout(timer);
        resolve(value);
      },
      (error) => {
        clearTimeout(timer);
        reject(error);
      },
    );
  });
}

/** The end of the time allowed for a request. An AbortSignal is costly to make, so there is one only on demand. */
export class Deadline {
  passed = false;
  readonly ms: number;
  readonly #timer: ReturnType<typeof setTimeout>;
  readonly #listeners: (() => void)[] = [];

  constructor(ms: number) {
    this.ms = ms;
    this.#timer = setTimeout(() => {
      this.passed = true;
      for (const listener of this.#listeners) listener();
    }, ms);
  }

  whenPassed(listener: () => void): void {
    if (this.passed) listener();
    else this.#listeners.push(listener);
  }

  /**
   * Waits for work that others share, which goes on if the deadline passes. On Workers that work may belong to another
   * request, so its callbacks do no more than settle a promise of this one.
   */
  race<Value>(work: Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      this.whenPassed(() => reject(new Error(`no answer within ${this.ms / 1000} s`)));
      work.then(resolve, reject);
    });
  }

  newSignal(): AbortSignal {
    const controller = new AbortController();
    this.whenPassed(() => controller.abort());
    return controller.signal;
  }

  cancel(): void {
    clearTimeout(this.#timer);
  }
}
