import { createHash } from "node:crypto";
import { authenticatedExchange } from "../auth/authenticated-exchange.ts";
import { isSuccess, type Outcome } from "../delivery/exchange.ts";
import { withHeaders } from "../delivery/outbound.ts";
import type { Kind, SignedDelivery } from "./kind.ts";
import {
  attributesOf,
  awsOptions,
  awsUrlRefusal,
  causeOf,
  checkAwsAuth,
  EVENT_TYPE_ATTRIBUTE,
  headerOf,
  notFrom,
  refusal,
  signingFor,
} from "./messages.ts";

/** S3 takes 2 KB of metadata. This leaves room for the rest, with as many signatures as rotations can add. */
const MAX_EVENT_TYPE_CHARS = 200;

const EXAMPLE_URL = "https://my-bucket.s3.us-east-1.amazonaws.com/events/";
/** There, the year in an object's name would be taken for a bucket, which anyone may own. */
const NO_BUCKET = /^https?:\/\/s3(\.dualstack)?([.-][a-z-]+-\d)?\.amazonaws\.com\/+$/;

const CAUSES = {
  tooLarge: /^(Entity|Metadata|RequestHeaderSection)TooLarge/,
  throttled: /^(SlowDown|TooManyRequests)/,
  noBucket: /^NoSuchBucket/,
  notAllowed: /^(AccessDenied|AllAccessDisabled|InvalidAccessKeyId|SignatureDoesNotMatch)/,
};

/** Metadata must be ASCII. */
const inAscii = (text: string) => text.toWellFormed().replace(/[^!-~]/gu, encodeURIComponent);

/** The day is that of the event's arrival, in UTC, so that a retry or a replay writes the same object. */
function objectUrl(bucketUrl: string, { eventId, receivedAt }: SignedDelivery["event"]): URL {
  const url = new URL(bucketUrl);
  const day = receivedAt.toISOString().slice(0, 10).replaceAll("-", "/");
  // S3 would read a plus as a space, and refuse a percent sign that begins no escape.
  const folder = url.pathname.replace(/\/+$/, "").replace(/\+|%(?![\da-f]{2})/gi, encodeURIComponent);
  url.pathname = `${folder}/${day}/${eventId}`;
  return url;
}

function headersOf(delivery: SignedDelivery): Map<string, string> {
  const headers = new Map([
    ["content-type", headerOf(delivery, "content-type") ?? "application/octet-stream"],
    // A bucket with Object Lock requires it.
    ["content-md5", createHash("md5").update(delivery.payload.body).digest("base64")],
  ]);
  const encoding = headerOf(delivery, "content-encoding");
  if (encoding) headers.set("content-encoding", encoding);
  for (const [name, value] of attributesOf(delivery)) {
    headers.set(
      `x-amz-meta-${name.toLowerCase()}`,
      name === EVENT_TYPE_ATTRIBUTE ? inAscii(value).slice(0, MAX_EVENT_TYPE_CHARS) : value,
    );
  }
  return withHeaders(headers, delivery.destination.headers);
}

/** A bucket's console, or a proxy's page, may answer 200 to anything. */
const isStored = ({ etag, responseBody }: Outcome) => Boolean(etag) && !responseBody?.trim();

/** The rest of an error's XML is left out, as it can repeat the signed request. */
function readAnswer(outcome: Outcome): Outcome {
  const [code, message] = [/<Code>([^<]+)</, /<Message>([^<]+)</].map(
    (element) => element.exec(outcome.responseBody ?? "")?.[1],
  );
  if (!code) return isSuccess(outcome) && !isStored(outcome) ? notFrom("an S3 bucket", outcome) : outcome;
  const words = `${code}: ${message ?? "no reason was given"}`;
  const responseStatus = isSuccess(outcome) ? null : outcome.responseStatus;
  return refusal(causeOf(words, CAUSES), words, { ...outcome, responseStatus, responseBody: null });
}

/** A bucket of Amazon S3, or of a service that has its API. */
export const s3 = {
  options: awsOptions,
  urlRefusal: (url, settings) =>
    awsUrlRefusal(url, settings, EXAMPLE_URL) ??
    (NO_BUCKET.test(new URL(url).href) ? `it must name the bucket, as ${EXAMPLE_URL} does` : null),
  check: checkAwsAuth,
  async send(delivery, relay, request) {
    const { event, destination, payload, timeoutS } = delivery;
    const outbound = {
      url: objectUrl(destination.url as string, event),
      method: "PUT",
      headers: headersOf(delivery),
      body: payload.body,
    };
    return readAnswer(await authenticatedExchange(relay, request, signingFor("s3", destination), outbound, timeoutS));
  },
} satisfies Kind;
