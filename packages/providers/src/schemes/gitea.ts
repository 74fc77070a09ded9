import { hmac } from "./hmac.ts";
import type { Scheme } from "./scheme.ts";
import type { SignedText } from "./signed-text.ts";

const payload: SignedText = {
  description: "the body, or the value of `payload` in a form or a GET's query",
  covers: ["body"],
  of(message) {
    if (message.method === "GET") {
      const values = message.query()?.getAll("payload") ?? [];
      return values.length === 1 && message.body.length === 0 ? values : "A GET must have one payload and no body.";
    }
    const form = message.form();
    if (!form) return [message.body];
    // Another field would be delivered as verified, though nothing signs it.
    const value = !form.isMultipart && form.size === 1 && form.bytes("payload");
    return value ? [value] : "The form must have one field, named payload.";
  },
};

export const giteaScheme = (header: string): Scheme => hmac({ header, signs: payload });
