import { header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { contentfulScheme } from "../schemes/contentful.ts";

export const contentful: Provider = {
  name: "contentful",
  title: "Contentful",
  scheme: contentfulScheme,
  knownBy: ["x-contentful-topic"],
  eventType: header("x-contentful-topic"),
  eventId: header("x-contentful-idempotency-key"),
  about: {
    secret: "The space's webhook signing secret.",
    sdk: "@contentful/node-apps-toolkit",
    notes: "A handler that checks Contentful's signature must check it against the path of the relay's inbound URL.",
  },
};
