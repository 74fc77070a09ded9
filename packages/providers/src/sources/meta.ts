import { batchId, body, bodyId, dotted } from "../fields.ts";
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
  options: { verify_token: verifyToken },
  detect: (message) => isSubscription(message) || (message.has("x-hub-signature-256") && !!message.list("entry")),
  eventType: dotted(body("object"), body("entry.0.changes.0.field")),
  eventId: {
    description: "WhatsApp only: every message id, and status id with its status, together",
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
  about: { secret: "The app secret, under App settings, Basic.", retries: "For 36 hours; 7 days for WhatsApp." },
};

function isSubscription(message: Message): boolean {
  return message.method === "GET" && message.query()?.get("hub.mode") === "subscribe";
}

/** Undefined unless every part of the batch has an id. */
function whatsAppId(message: Message): string | undefined {
  const idOfEach = (listPath: string, idOf: (item: string) => string | undefined) =>
    batchId(message.itemPaths(listPath).map(idOf));
  return idOfEach("entry", (entry) => idOfEach(`${entry}.changes`, (change) => changeId(message, `${change}.value`)));
}

function changeId(message: Message, value: string): string | undefined {
  const messages = message.itemPaths(`${value}.messages`).map((item) => bodyId(`${item}.id`));
  // A status carries its message's id, so it takes more to tell two apart.
  const statuses = message
    .itemPaths(`${value}.statuses`)
    .map((item) =>
      dotted(bodyId(`${item}.id`), body(`${item}.status`), bodyId(`${item}.recipient_id`), bodyId(`${item}.timestamp`)),
    );
  return batchId([...messages, ...statuses].map((field) => field.read(message)));
}
