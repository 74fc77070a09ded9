import { header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { anyOf } from "../schemes/any-of.ts";
import { token } from "../schemes/credential.ts";
import { hmac } from "../schemes/hmac.ts";
import { pairs } from "../schemes/layouts.ts";

export const buildkite: Provider = {
  name: "buildkite",
  title: "Buildkite",
  scheme: anyOf(
    hmac({
      header: "x-buildkite-signature",
      layout: pairs({ time: "timestamp", signature: "signature" }),
      signs: "{timestamp}.{body}",
      time: { seconds: null },
    }),
    token("x-buildkite-token"),
  ),
  knownBy: ["x-buildkite-event"],
  eventType: header("x-buildkite-event"),
  about: { secret: "The webhook's token, whether it is sent as a signature or as it is.", vector: true },
};
