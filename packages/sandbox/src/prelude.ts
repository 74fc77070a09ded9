/**
 * Runs inside QuickJS before any script: it makes the globals that scripts expect, and gives the functions that the
 * engine calls. A script can tamper with all of it, so nothing that comes out is trusted.
 * Only JSON text crosses the boundary, because the library ends a string at its first NUL.
 */
export const PRELUDE = `(function (writeLog, withStandIns, maxResultChars, maxTextChars) {
  "use strict";
  const { parse, stringify } = JSON;
  const { imul } = Math;
  const { create, defineProperty, getOwnPropertyDescriptor, keys } = Object;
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

  // JSON often comes inside a string or a form's field. It is parsed as it stands first, as only valid JSON may go out.
  JSON.parse = (given, reviver) => {
    const text = String(given);
    if (!/[0-9.]{16}/.test(text)) return parse(text, reviver);
    parse(text);
    return parse(parse(withStandIns(stringify(text))), reviver);
  };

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

  // See deferred.ts. A member's getter is in this map until it is called.
  const unread = new Map();
  let body, bodyName;
  function defer(key, text) {
    let value;
    function get() {
      if (unread.has(get)) value = parse(text());
      unread.delete(get);
      return value;
    }
    function set(given) {
      defineProperty(this, key, { value: given, writable: true, enumerable: true, configurable: true });
    }
    unread.set(get, key);
    defineProperty(body, key, { get, set });
  }
  /** Gives a copy of the result without the members that are still in place and unread, and their keys. */
  function withoutUnread() {
    const isSame = unread.size > 0 && returned?.[bodyName] === body && keys(returned).includes(bodyName);
    if (!isSame || "toJSON" in returned || "toJSON" in body) return [returned, "[]"];
    const copy = create(null);
    let left = "";
    for (const key of keys(body)) {
      const isUnread = unread.get(getOwnPropertyDescriptor(body, key).get) === key;
      if (isUnread) left += (left && ",") + stringify(key);
      copy[key] = isUnread ? 0 : body[key];
    }
    return [{ ...returned, [bodyName]: copy }, "[" + left + "]"];
  }

  return {
    load(program, setting) {
      ({ env, seed: [a, b, c, d] } = parse(setting));
      globalThis.process = { env };
      const declared = program.call(globalThis);
      if (handler) return "hookdeck";
      handler = declared;
      return handler ? "svix" : "none";
    },
    call(json, members) {
      const { values: given, bodyName: name, spans } = parse(json);
      bodyName = name;
      body = given[0][name];
      for (const [key, from, to] of spans) defer(key, () => members.slice(from, to));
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
      const [rest, left] = withoutUnread();
      const text = stringify(rest);
      if (text === undefined) return "nothing";
      return text.length > maxResultChars ? "large" : left + "\\n" + text;
    },
    describe(error) {
      const stack = error instanceof Error ? String(error.stack) : "";
      return stringify([show(error).slice(0, maxTextChars), stack.slice(0, maxTextChars)]);
    },
  };
})`;
