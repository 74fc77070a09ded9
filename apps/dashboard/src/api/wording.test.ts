import { expect, test } from "vitest";
import { inPlainWords } from "./wording.ts";

test.for([
  ["GET /apps lists them.", ""],
  ["Wait a day. GET /things/{id} shows more. Then try again.", "Wait a day. Then try again."],
  ["Add one with POST /alert-channels.", "Add one under Alerts."],
  ["Set the app's search_keys, or use q.", "Set the app's Search keys, or search for text."],
  ["timeout_s must be at most 60.", "Timeout must be at most 60."],
  ["filter.body.order_key has my_field, in https://example.com/timeout_s.", null],
])("%s", ([said, shown]) => expect(inPlainWords(said)).toBe(shown ?? said));
