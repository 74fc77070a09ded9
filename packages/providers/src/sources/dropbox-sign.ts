import { readJson } from "../body/json.ts";
import type { Message } from "../message.ts";
import type { Provider } from "../provider.ts";
import { typedReply } from "../replies.ts";
import { hmacOf, sameDigest } from "../schemes/digest.ts";
import { inBody } from "../schemes/in-body.ts";
import { textKey } from "../schemes/keys.ts";

export const dropboxSign: Provider = {
  name: "dropbox-sign",
  title: "Dropbox Sign (HelloSign)",
  scheme: inBody({
    description: "HMAC-SHA256 of `{event_time}{event_type}`, in hex, in `event.event_hash` of the form's `json`",
    field: "event.event_hash",
    key: textKey,
    claims(message) {
      const [given, time, type] = ["event_hash", "event_time", "event_type"].map(readerOf(message));
      return [{ given, signed: `${time}${type}` }];
    },
    matches: (given, signed, key) => sameDigest(given, hmacOf("sha256", key, [signed], "hex")),
  }),
  eventType: {
    description: "`event.event_type`, in the form's `json`",
    parts: ["body"],
    read: (message) => readerOf(message)("event_type"),
  },
  reply: {
    description: "200 with `Hello API Event Received`.",
    to: () => typedReply("text/plain", "Hello API Event Received"),
  },
  about: {
    secret: "The account's primary API key.",
    sdk: "@dropbox/sign",
    notes:
      "Only the time and the type are signed, so fetch the signature request before you act on it. The form's field and the reply are known only second-hand.",
  },
};

function readerOf(message: Message) {
  const bytes = message.form()?.bytes("json");
  const event = bytes && readJson(bytes)?.at("event");
  return (name: string) => event?.get(name)?.scalar();
}
