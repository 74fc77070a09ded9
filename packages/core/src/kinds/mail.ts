import { Buffer } from "node:buffer";
import { countUse } from "@anyhook/db";
import { z } from "zod";
import { failure } from "../delivery/exchange.ts";
import { handOver, type Mail, mailFaultOf } from "../mail.ts";
import { HOUR_MS, SECOND_MS } from "../units.ts";
import type { Kind } from "./kind.ts";

export const MAILTO = "mailto:";
const ATTEMPTS_PER_CHANNEL_PER_HOUR = 60;
/** What a mail server answers when it has taken a message. */
const SMTP_OK = 250;

/** The subject is the alert's type, which is the relay's own word. The summary holds names that people chose. */
function mailOf(to: string, body: Uint8Array): Mail {
  const { type, summary, url } = JSON.parse(Buffer.from(body).toString()).alert;
  return {
    to,
    subject: `anyhook-relay alert: ${type.replaceAll("_", " ")}`,
    text: `${summary}\n\n${url}\n\nTo stop these, remove this address on the account's Alerts page.\n`,
  };
}

/** An alert channel at a confirmed address. Only the relay makes one, so it has no options. */
export const mail = {
  options: z.object({}),
  async send({ destination, payload, timeoutS }, relay) {
    try {
      const { used } = await countUse(relay.db, relay.keyring.fingerprint(`alert mail ${destination.secret}`), HOUR_MS);
      if (used > ATTEMPTS_PER_CHANNEL_PER_HOUR)
        return failure(`Held back: a channel is mailed at most ${ATTEMPTS_PER_CHANNEL_PER_HOUR} times an hour.`);
      const to = (destination.url as string).slice(MAILTO.length);
      await handOver(relay, mailOf(to, payload.body), timeoutS * SECOND_MS);
      return { responseStatus: SMTP_OK, responseBody: null, error: null };
    } catch (error) {
      return failure(`The mail was not sent (${mailFaultOf(error)}).`);
    }
  },
} satisfies Kind;
