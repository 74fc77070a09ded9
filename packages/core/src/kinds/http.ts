import { z } from "zod";
import { authenticatedExchange } from "../auth/authenticated-exchange.ts";
import { authOption } from "../auth/index.ts";
import { tlsOption } from "../auth/tls.ts";
import { practiceOutcome } from "../delivery/demonstrations.ts";
import { outboundUrl } from "../delivery/outbound-url.ts";
import type { Kind } from "./kind.ts";

const MAX_URL_CHARS = 2048;

export const destinationUrl = z
  .string()
  .trim()
  .max(MAX_URL_CHARS)
  .refine((url) => !/[\p{Cc}\p{Cs}]/u.test(url), "must not hold line breaks or control characters")
  .meta({
    description: "A user part is sent as Basic authentication, and reads back masked.",
    example: "https://shop.example.com/api/webhooks",
  });

/** A handler at a URL, which gets the sender's request again. */
export const http = {
  options: z.object({ url: destinationUrl, auth: authOption.optional(), tls: tlsOption.optional() }),
  async send({ destination, payload, headers, timeoutS }, relay, request) {
    const { practiceDownUntilMs } = destination;
    if (practiceDownUntilMs !== undefined) return practiceOutcome(relay.nowMs() < practiceDownUntilMs);
    const url = outboundUrl(destination.url as string, payload);
    return authenticatedExchange(
      relay,
      request,
      destination,
      { url, method: payload.method, headers, body: payload.body },
      timeoutS,
    );
  },
} satisfies Kind;
