import { Buffer } from "node:buffer";
import { z } from "zod";
import { OptionError, oneLine } from "../auth/auth-type.ts";
import { authOption } from "../auth/index.ts";
import { tlsOption } from "../auth/tls.ts";
import { Deadline } from "../deadline.ts";
import { describeError, failure, type Outcome } from "../delivery/exchange.ts";
import { type GuardSettings, rememberedRefusal } from "../delivery/guard.ts";
import { type BrokerMessage, MessageTooLargeError } from "../delivery/publisher.ts";
import type { BasicAuth } from "../sealing/records.ts";
import { SECOND_MS } from "../units.ts";
import { destinationUrl } from "./http.ts";
import type { Kind, SignedDelivery } from "./kind.ts";
import { attributesOf, causeOf, headerOf, refusal } from "./messages.ts";

/** The most that AMQP allows in a name or a property. */
const MAX_SHORT_TEXT_BYTES = 255;
/** AMQP's own code for success. */
const CONFIRMED: Outcome = { responseStatus: 200, responseBody: null, error: null };
const NEEDS_NODE = "Cloudflare Workers cannot keep a connection to a broker; use sqs or s3, or run the relay on Node";

/** The words go on to name a host, an exchange or a routing key, which may hold any of these. */
const CAUSES = {
  throttled: /^The broker (blocks publishers|answered nack)/,
  noQueue: /^NO_ROUTE/,
  noExchange: /^[^"]*"NOT_FOUND/,
  notAllowed: /^[^"]*"(ACCESS_REFUSED|NOT_ALLOWED)|^The vhost/,
};

const fits = (text: string) => Buffer.byteLength(text) <= MAX_SHORT_TEXT_BYTES;
const shortText = z.string().trim().pipe(oneLine).refine(fits, `must be at most ${MAX_SHORT_TEXT_BYTES} bytes long`);

/** The broker as a web URL. Only then is its host read in one way, by the address guard and by the socket alike. */
function serverOf({ protocol, hostname, port }: URL): URL | null {
  if (protocol === "amqps:") return URL.parse(`https://${hostname}:${port || 5671}`);
  return protocol === "amqp:" ? URL.parse(`http://${hostname}:${port || 5672}`) : null;
}

function urlRefusal(text: string, settings: GuardSettings): string | null {
  if (settings.hasOnlyFetch) return NEEDS_NODE;
  const url = URL.parse(text);
  const server = url && serverOf(url);
  if (!server) return "it is not like amqps://user:password@host/vhost; in a password, write / ? # as %2F %3F %23";
  if (url.search || url.hash || !fits(url.pathname)) return "it must end with the name of the vhost, and have no query";
  return rememberedRefusal(server, settings)?.replace("plain http", "plain amqp") ?? null;
}

function messageOf(delivery: SignedDelivery): BrokerMessage {
  const { event, destination, payload } = delivery;
  const ifItFits = (text?: string | null) => (text && fits(text) ? text : undefined);
  const properties = {
    messageId: event.eventId,
    type: ifItFits(event.eventType),
    contentType: ifItFits(headerOf(delivery, "content-type")),
    contentEncoding: ifItFits(headerOf(delivery, "content-encoding")),
    headers: { ...destination.headers, ...Object.fromEntries(attributesOf(delivery)) },
  };
  return { body: payload.body, properties };
}

function outcomeOf(error: unknown, deadline: Deadline): Outcome {
  const words = describeError(error);
  const cause = error instanceof MessageTooLargeError ? "tooLarge" : causeOf(words, CAUSES);
  if (cause !== "other") return refusal(cause, words);
  return failure(deadline.passed ? `Timed out: no confirm within ${deadline.ms / SECOND_MS} s.` : words);
}

/** An exchange of RabbitMQ, or of another broker that speaks AMQP 0-9-1 with publisher confirms. */
export const amqp = {
  options: z.object({
    url: destinationUrl,
    auth: authOption.optional(),
    tls: tlsOption.optional(),
    exchange: shortText.optional().meta({ description: "For amqp. Without one, routing_key names a queue." }),
    routing_key: shortText.optional().meta({ description: "For amqp." }),
  }),
  urlRefusal,
  check({ auth, exchange, routingKey, noRetryOn, headers }) {
    if (!auth)
      throw new OptionError("url", "must have the broker's user and password, as in amqps://user:password@host/vhost");
    if (auth.type !== "basic") throw new OptionError("auth.type", "must be basic when the kind is amqp");
    if (!exchange && !routingKey) throw new OptionError("routing_key", "must name a queue, as there is no exchange");
    if (noRetryOn)
      throw new OptionError(
        "no_retry_on",
        "must be left out when the kind is amqp, as a broker answers with no status",
      );
    if (!Object.keys(headers).every(fits))
      throw new OptionError("headers", `must have names of at most ${MAX_SHORT_TEXT_BYTES} characters`);
  },
  async send(delivery, { publisher, settings }) {
    const { destination, timeoutS } = delivery;
    // The settings may have become stricter since the URL was saved.
    const refused = urlRefusal(destination.url as string, settings);
    if (refused || !publisher) return failure(`The destination is refused: ${refused ?? NEEDS_NODE}.`);

    const url = new URL(destination.url as string);
    const auth = destination.auth as BasicAuth;
    const { tls, exchange = "", routingKey = "" } = destination;
    const vhost = url.pathname.replace(/^\/|\/+$/g, "");
    const place = { server: serverOf(url) as URL, vhost, exchange, routingKey };
    const deadline = new Deadline(timeoutS * SECOND_MS);
    try {
      await publisher(
        { username: auth.username, password: auth.password, tls, ...place },
        messageOf(delivery),
        deadline,
      );
      return CONFIRMED;
    } catch (error) {
      return outcomeOf(error, deadline);
    } finally {
      deadline.cancel();
    }
  },
} satisfies Kind;
