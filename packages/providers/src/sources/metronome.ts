import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const metronome: Provider = {
  name: "metronome",
  title: "Metronome",
  scheme: hmac({
    header: "metronome-webhook-signature",
    signs: "{timestamp}\n{body}",
    time: { header: "x-metronome-date", format: "http-date", seconds: null },
  }),
  knownBy: ["metronome-webhook-signature"],
  eventType: body("type"),
  about: { secret: "The webhook's secret.", sdk: "@metronome/sdk", vector: true },
};
