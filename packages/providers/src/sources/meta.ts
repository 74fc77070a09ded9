import { body, bodyDigest, dotted, ofEnvelope } from "../fields.ts";
import type { Message } from "../message.ts";
import { textOption } from "../options.ts";
import type { Provider } from "../provider.ts";
import { answer, echo, emptyReply } from "../replies.ts";
import { sameSecret } from "../schemes/digest.ts";
import { hmac } from "../schemes/hmac.ts";
import { prefixed } from "../schemes/layouts.ts";

const verifyToken = textOption(
  "The verify token you type into Meta's dashboard. The handshake needs it once a secret is set.",
);

export const meta: Provider = {
  name: "meta",
  title: "Meta (WhatsApp, Facebook, Instagram)",
  scheme: hmac({ header: "x-hub-signature-256", layout: prefixed("sha256=") }),
  options: { verify_token: { ...verifyToken, isSecret: true } },
  detect: (message) =>
    isSubscription(message) || (message.has("x-hub-signature-256") && !!message.json("entry")?.isArray),
  batch: "entry[].changes",
  eventType: dotted(ofEnvelope(body("object")), body("field")),
  eventId: {
    description: "WhatsApp's messages and statuses only: the whole change",
    parts: ["body"],
    read: whatsAppId,
  },
  handshake: {
    description: "A GET with the right `hub.verify_token` gets `hub.challenge` back; a wrong one gets 403.",
    unsigned(message, { secrets, options }) {
      if (!isSubscription(message)) return undefined;
      const expected = verifyToken.parse(options.verify_token);
      const given = message.query()?.get("hub.verify_token") ?? "";
      const allowed = expected ? sameSecret(given, expected) : secrets.length === 0;
      return allowed ? echo(message.query()?.get("hub.challenge")) : answer(emptyReply(403));
    },
  },
  about: {
    secret: "The app secret, under App settings, Basic.",
    secondHand: true,
    retries: "For 36 hours; 7 days for WhatsApp.",
  },
};

function isSubscription(message: Message): boolean {
  return message.method === "GET" && message.query()?.get("hub.mode") === "subscribe";
}

/** All of the change counts, since statuses share their message's id, and in a group also their recipient. */
function whatsAppId(change: Message): string | undefined {
  const id = change.string("value.messages.0.id") ?? change.string("value.statuses.0.id");
  // The dashboard's test message is the same each time, and comes from the account "0".
  return id && change.envelope.string("entry.0.id") !== "0" ? bodyDigest.read(change) : undefined;
}
