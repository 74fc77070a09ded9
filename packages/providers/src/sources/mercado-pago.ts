import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { pairs } from "../schemes/layouts.ts";
import { generic } from "./generic.ts";

export const mercadoPago: Provider = {
  name: "mercado-pago",
  title: "Mercado Pago",
  scheme: hmac({
    header: "x-signature",
    layout: pairs({ time: "ts", signature: "v1" }),
    signs: {
      description: "`id:{data.id in the query};request-id:{header:x-request-id};ts:{timestamp};`, less what is absent",
      covers: [],
      of(message, timestamp) {
        const [id, requestId] = [message.query()?.get("data.id"), message.header("x-request-id")];
        return [id ? `id:${id};` : "", requestId ? `request-id:${requestId};` : "", `ts:${timestamp};`];
      },
    },
    time: { format: "seconds or milliseconds", seconds: null },
  }),
  knownBy: ["x-signature"],
  detect: (message) => /^ts=\d+, ?v1=/.test(message.header("x-signature") ?? "") && message.has("x-request-id"),
  eventType: generic.eventType,
  about: {
    secret: "The secret signature in the application's webhook settings.",
    sdk: "mercadopago",
    notes:
      "The body is not signed, so whoever can read a request could send its signature with another. Fetch the resource that the query names from Mercado Pago.",
  },
};
