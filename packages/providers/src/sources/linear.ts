import { body, bodyDigestWithout, dotted } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import type { TimeWindow } from "../schemes/scheme.ts";
import { rejected } from "../schemes/scheme.ts";
import { checkTime } from "../schemes/time.ts";

const signature = hmac({ header: "linear-signature" });
/** Its SDK allows a minute, but its last retry comes after 7 hours, and may keep the first time. */
const window: TimeWindow = { seconds: 8 * 60 * 60, format: "milliseconds" };

export const linear: Provider = {
  name: "linear",
  title: "Linear",
  scheme: {
    ...signature,
    description: `${signature.description}, with the time in the body's \`webhookTimestamp\``,
    window,
    async verify(message, config, context) {
      const verdict = await signature.verify(message, config, context);
      if (verdict.kind !== "verified") return verdict;
      await message.readAhead();
      const timestamp = message.scalar("webhookTimestamp");
      if (!timestamp) return rejected("The signature matches, but the body has no webhookTimestamp.");
      return checkTime(timestamp, window, config, context.nowMs) ?? verdict;
    },
  },
  knownBy: ["linear-signature"],
  eventType: dotted(body("type"), body("action")),
  // Not Linear-Delivery, which is not signed.
  eventId: bodyDigestWithout("webhookTimestamp"),
  about: {
    secret: "The signing secret on the webhook's page.",
    deadlineSeconds: 5,
    retries: "After 1 minute, 1 hour and 6 hours.",
    sdk: "@linear/sdk",
    notes:
      "The time is in the body, which the relay never changes, so Linear's SDK refuses a delivery over 60 s late. Verify `AnyHook-Signature` instead.",
  },
};
