import { headerOption, type Options, toleranceOption } from "../options.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import type { Scheme } from "../schemes/scheme.ts";

const options = {
  header: headerOption("The signature's header, if the contact point names another."),
  timestamp_header: headerOption(
    "The timestamp's header, if the contact point names one. The time may then be 300 s off.",
  ),
  tolerance_s: toleranceOption,
};

export const grafana: Provider = {
  name: "grafana",
  title: "Grafana Alerting",
  scheme: configure({}),
  knownBy: ["x-grafana-alerting-signature"],
  options,
  configure,
  checkOptions: (given) =>
    given.tolerance_s && !given.timestamp_header
      ? { option: "timestamp_header", problem: "is required to check a time" }
      : undefined,
  about: { secret: "The HMAC secret of the webhook contact point." },
};

function configure(given: Options): Scheme {
  const timeHeader = options.timestamp_header.parse(given.timestamp_header);
  return hmac({
    header: options.header.parse(given.header) ?? "x-grafana-alerting-signature",
    ...(timeHeader && { signs: "{timestamp}:{body}", time: { header: timeHeader, seconds: 300 } }),
  });
}
