import { Buffer, isUtf8 } from "node:buffer";
import { OptionError } from "../auth/auth-type.ts";
import { authenticatedExchange } from "../auth/authenticated-exchange.ts";
import { isSuccess, jsonAnswerOf, type Outcome } from "../delivery/exchange.ts";
import { MIB } from "../units.ts";
import type { Kind, SignedDelivery } from "./kind.ts";
import {
  attributesOf,
  awsOptions,
  awsUrlRefusal,
  causeOf,
  checkAwsAuth,
  headerOf,
  notFrom,
  refusal,
  signingFor,
} from "./messages.ts";

/** SQS counts the body, and each attribute's name, type and value. A queue may have a lower limit of its own. */
const MAX_MESSAGE_BYTES = MIB;
const MAX_ATTRIBUTES = 10;
const EXAMPLE_URL = "https://sqs.us-east-1.amazonaws.com/123456789012/orders";

/** SQS takes only the characters that XML does. */
const FORBIDDEN_CHARACTERS = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

const CAUSES = {
  tooLarge: /must be shorter than/,
  throttled: /^\S*(Throttl|OverLimit)/,
  noQueue: /^\S*(QueueDoesNotExist|NonExistentQueue)/,
  notAllowed: /^\S*(AccessDenied|NotAuthorized|Signature|Token|UnrecognizedClient|InvalidSecurity)/,
};

/** The body as text that SQS will keep as it is. */
export function messageBodyOf(bytes: Uint8Array): { text: string; encoding?: "base64" } {
  const body = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const text = isUtf8(body) ? body.toString() : "";
  if (text !== "" && text.search(FORBIDDEN_CHARACTERS) === -1) return { text };
  // A message cannot be empty, and a line break decodes to no bytes.
  return { text: body.toString("base64") || "\n", encoding: "base64" };
}

/** Null where it can never fit. */
function messageOf(delivery: SignedDelivery, queue: URL) {
  const { event, payload } = delivery;
  if (payload.body.length > MAX_MESSAGE_BYTES) return null;
  const { text, encoding } = messageBodyOf(payload.body);
  const describing = Object.entries({
    "X-AnyHook-Body-Encoding": encoding,
    "Content-Type": headerOf(delivery, "content-type"),
    "Content-Encoding": headerOf(delivery, "content-encoding"),
  });
  const attributes = [...describing, ...attributesOf(delivery)]
    .flatMap(([name, value]) => (value ? [[name, value.replace(FORBIDDEN_CHARACTERS, "\ufffd")] as const] : []))
    .slice(0, MAX_ATTRIBUTES);
  const counted = [text, ...attributes.flatMap((attribute) => [...attribute, "String"])];
  if (counted.reduce((bytes, part) => bytes + Buffer.byteLength(part), 0) > MAX_MESSAGE_BYTES) return null;
  return {
    QueueUrl: queue.href,
    MessageBody: text,
    MessageAttributes: Object.fromEntries(
      attributes.map(([name, StringValue]) => [name, { DataType: "String", StringValue }]),
    ),
    // An event with no order key waits for no other, so it is a group of its own.
    ...(queue.pathname.endsWith(".fifo") && {
      MessageGroupId: event.orderHash ?? event.eventId,
      MessageDeduplicationId: event.deliveryId,
    }),
  };
}

function readAnswer(outcome: Outcome): Outcome {
  const { MessageId, __type: type, message, Message } = jsonAnswerOf(outcome);
  if (isSuccess(outcome)) return MessageId ? outcome : notFrom("an SQS queue", outcome);
  if (typeof type !== "string") return outcome;
  const words = `${type.replace(/.*#/, "")}: ${message ?? Message ?? "no reason was given"}`;
  return refusal(causeOf(words, CAUSES), words, outcome);
}

/** A queue of Amazon SQS, through its JSON protocol. */
export const sqs = {
  options: awsOptions,
  urlRefusal: (url, settings) =>
    awsUrlRefusal(url, settings, EXAMPLE_URL) ??
    (new URL(url).pathname === "/" ? `it must name the queue, as ${EXAMPLE_URL} does` : null),
  check(destination) {
    checkAwsAuth(destination);
    if (Object.keys(destination.headers).length > 0)
      throw new OptionError("headers", "must be left out when the kind is sqs");
  },
  async send(delivery, relay, request) {
    const { destination, timeoutS } = delivery;
    const queue = new URL((destination.url as string).replace(/\/+$/, ""));
    const message = messageOf(delivery, queue);
    if (!message)
      return refusal(
        "tooLarge",
        `SQS takes ${MAX_MESSAGE_BYTES} bytes, with the attributes and any base64, so nothing was sent.`,
      );
    const headers = new Map([
      ["content-type", "application/x-amz-json-1.0"],
      ["x-amz-target", "AmazonSQS.SendMessage"],
      ["user-agent", "anyhook-relay"],
    ]);
    const outbound = {
      url: new URL(queue.origin),
      method: "POST",
      headers,
      body: Buffer.from(JSON.stringify(message)),
    };
    return readAnswer(await authenticatedExchange(relay, request, signingFor("sqs", destination), outbound, timeoutS));
  },
} satisfies Kind;
