/**
 * Runs inside QuickJS before any script: it makes the globals that scripts expect, and gives the functions that the
 * engine calls. A script can tamper with all of it, so nothing that comes out is trusted.
 * Only JSON text crosses the boundary, because the library ends a string at its first NUL.
 */
export const PRELUDE = `(function (writeLog, maxResultChars, maxTextChars) {
  "use strict";
  const { parse, stringify } = JSON;
  const { imul } = Math;
  let handler, env, returned, failure, pending = false;

  // Every run starts from the same memory, so the built-in generator would repeat its numbers. This one is sfc32.
  let a, b, c, d;
  function next() {
    const sum = (a + b + d++) | 0;
    a = b ^ (b >>> 9);
    b = imul(c, 9);
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    d |= 0;
    return sum >>> 0;
  }
  Math.random = () => (next() * 2 ** 21 + (next() >>> 11)) / 2 ** 53;

  function show(value) {
    if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
    try {
      return String(stringify(value));
    } catch {
      return Object.prototype.toString.call(value);
    }
  }
  const logger = (prefix) => (...values) => {
    writeLog(stringify((prefix + values.map(show).join(" ")).slice(0, maxTextChars)));
  };
  globalThis.console = {
    log: logger(""), info: logger(""), debug: logger("debug: "), warn: logger("warn: "), error: logger("error: "),
  };
  globalThis.addHandler = (name, given) => {
    if (name !== "transform" || typeof given !== "function") {
      throw new TypeError('addHandler takes "transform" and a function');
    }
    handler = given;
  };
  globalThis.$transform = {
    fail(message) {
      throw new Error(message);
    },
  };

  return {
    load(program, setting) {
      ({ env, seed: [a, b, c, d] } = parse(setting));
      globalThis.process = { env };
      const declared = program.call(globalThis);
      if (handler) return "hookdeck";
      handler = declared;
      return handler ? "svix" : "none";
    },
    call(values) {
      const given = parse(values);
      given[given.length - 1].env = env;
      returned = handler(...given);
      if (!(returned instanceof Promise)) return "";
      pending = true;
      returned.then(
        (value) => { returned = value; pending = false; },
        (error) => { failure = { error }; },
      );
      return "";
    },
    result() {
      if (failure) throw failure.error;
      if (pending) return "pending";
      const text = stringify(returned);
      if (text === undefined) return "nothing";
      return text.length > maxResultChars ? "large" : text;
    },
    describe(error) {
      const stack = error instanceof Error ? String(error.stack) : "";
      return stringify([show(error).slice(0, maxTextChars), stack.slice(0, maxTextChars)]);
    },
  };
})`;
