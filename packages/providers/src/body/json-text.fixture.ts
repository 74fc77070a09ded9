import fc from "fast-check";

/** JSON as anyone might write it: with any spacing, escapes, spellings of numbers and repeated keys. */
export const { text: jsonText } = fc.letrec((tie) => {
  const space = fc.constantFrom("", "", " ", "\n\t", "\r\n  ");
  const spaced = (part) => fc.tuple(space, part, space).map((parts) => parts.join(""));
  const letters = ["a", "\\u0061", ".", ":", "é", "\\u00E9", "€", "\\u20ac", "🎉", "\\ud83c\\udf89", "\\ud83c", "\\n"];
  const string = fc
    .array(fc.constantFrom(...letters, '\\"', "\\\\", "\\/", "/", "]", "}", ","), { maxLength: 3 })
    .map((parts) => `"${parts.join("")}"`);
  const literal = fc.constantFrom(
    "0",
    "-0",
    "12",
    "1.50",
    "-1e3",
    "2E+400",
    "9007199254740993",
    "true",
    "false",
    "null",
  );
  const member = fc.tuple(spaced(string), tie("text")).map((parts) => parts.join(":"));
  const list = (part) => fc.oneof(space, fc.array(part, { maxLength: 6 }));
  const array = list(tie("text")).map((items) => `[${items}]`);
  const object = list(member).map((members) => `{${members}}`);
  return { text: spaced(fc.oneof({ maxDepth: 4 }, literal, string, array, object, object)) };
});
