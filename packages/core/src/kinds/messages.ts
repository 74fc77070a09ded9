// What the kinds that deliver to a queue or a bucket have in common.
import { z } from "zod";
import { OptionError } from "../auth/auth-type.ts";
import { authOption } from "../auth/index.ts";
import { tlsOption } from "../auth/tls.ts";
import { MAX_ERROR_CHARS, type Outcome } from "../delivery/exchange.ts";
import { type GuardSettings, urlRefusal } from "../delivery/guard.ts";
import { STANDARD_WEBHOOKS_HEADERS } from "../delivery/signature.ts";
import type { AwsAuth, DestinationConfig } from "../sealing/records.ts";
import { destinationUrl } from "./http.ts";
import type { SignedDelivery } from "./kind.ts";

export const EVENT_TYPE_ATTRIBUTE = "X-AnyHook-Event-Type";

/** A header of the request, whatever case a script or the owner has given it. */
export const headerOf = ({ headers }: SignedDelivery, lowerCaseName: string) =>
  [...headers].findLast(([name]) => name.toLowerCase() === lowerCaseName)?.[1];

/** What goes with the body, the most needed first. The sender's own headers stay behind. */
export function attributesOf({
  event,
  destination,
  headers,
  setByScript = [],
}: SignedDelivery): [name: string, value: string][] {
  const names = [
    ...["AnyHook-Signature", "X-AnyHook-Event-Id", EVENT_TYPE_ATTRIBUTE, "X-AnyHook-Verified", "X-AnyHook-Test"],
    ...(destination.signature ? STANDARD_WEBHOOKS_HEADERS : []),
    ...setByScript.filter((name) => !name.startsWith("content-") && name !== "authorization"),
    ...["X-AnyHook-Replay", "X-AnyHook-Delivery-Id", "X-AnyHook-Received-At"],
  ];
  return names.flatMap((name) => {
    const value = name === EVENT_TYPE_ATTRIBUTE ? event.eventType : headers.get(name);
    return value ? [[name, value]] : [];
  });
}

const CAUSES = {
  throttled: { title: "Throttled", retry: "always" },
  noQueue: { title: "No such queue" },
  noBucket: { title: "No such bucket" },
  noExchange: { title: "No such exchange" },
  notAllowed: { title: "Not allowed" },
  tooLarge: { title: "Too large", retry: "never" },
  other: { title: "Refused" },
} as const satisfies Record<string, { title: string; retry?: Outcome["retry"] }>;
export type Cause = keyof typeof CAUSES;

/** A failure that begins with its cause, and goes on in the service's own words. */
export function refusal(cause: Cause, words: string, answer?: Outcome): Outcome {
  const { title, retry }: { title: string; retry?: Outcome["retry"] } = CAUSES[cause];
  return {
    responseStatus: null,
    responseBody: null,
    ...answer,
    error: `${title}: ${words}`.slice(0, MAX_ERROR_CHARS),
    retry,
  };
}

/** A 2xx without the service's receipt. The status is left out, since any 2xx counts as delivered. */
export const notFrom = (service: string, { responseStatus, responseBody }: Outcome): Outcome => ({
  responseStatus: null,
  responseBody,
  error: `It answered ${responseStatus} with no receipt, so it is not ${service}. Check the URL and its port.`,
});

/** `causes` has a pattern for each cause that the service's words can show. */
export const causeOf = (words: string, causes: Partial<Record<Cause, RegExp>>) =>
  (Object.entries(causes).find(([, pattern]) => pattern.test(words))?.[0] ?? "other") as Cause;

export const awsOptions = z.object({ url: destinationUrl, auth: authOption, tls: tlsOption.optional() });

/** `example` is shown to someone who has pasted an ARN or an s3:// address. */
export function awsUrlRefusal(text: string, settings: GuardSettings, example: string): string | null {
  if (/^(arn|s3):/i.test(text)) return `it must be a URL such as ${example}`;
  return urlRefusal(text, settings) ?? (/[?#]/.test(text) ? "it must not have a query" : null);
}

export function checkAwsAuth({ auth }: DestinationConfig): void {
  if (auth?.type !== "aws") throw new OptionError("auth.type", "must be aws for this kind");
}

export const signingFor = (service: string, destination: DestinationConfig): DestinationConfig => ({
  ...destination,
  auth: { service, ...(destination.auth as AwsAuth) },
});
