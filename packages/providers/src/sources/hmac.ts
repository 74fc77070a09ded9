import type { Options } from "../options.ts";
import { choiceOption, headerOption, textOption, toleranceOption } from "../options.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { base64Key, hexKey, textKey } from "../schemes/keys.ts";
import { prefixed } from "../schemes/layouts.ts";
import type { Scheme } from "../schemes/scheme.ts";
import { PLACEHOLDER } from "../schemes/signed-text.ts";
import { generic } from "./generic.ts";

const options = {
  header: { ...headerOption("The header that holds the signature."), required: true as const },
  prefix: textOption("Text before the signature, such as `sha256=`."),
  algorithm: choiceOption("The hash", ["sha256", "sha1", "sha384", "sha512"]),
  encoding: choiceOption("How the signature is written", ["hex", "base64", "base64url"]),
  secret_encoding: choiceOption("How the secret becomes the key", ["text", "hex", "base64"]),
  signed_text: textOption(
    "What is signed, from `{body}`, `{timestamp}`, `{method}`, `{url}` and `{header:name}`. By default `{body}`, or `{timestamp}.{body}` with a `timestamp_header`.",
  ),
  timestamp_header: headerOption("The header that holds the signed time, which may then be 300 s off."),
  timestamp_format: choiceOption("How the time is written", ["seconds", "milliseconds", "rfc3339"]),
  tolerance_s: toleranceOption,
};

const keys = { text: textKey, hex: hexKey, base64: base64Key };

export const customHmac: Provider = {
  ...generic,
  name: "hmac",
  title: "Any HMAC",
  scheme: { ...configure({}), description: "an HMAC in a header, as the options describe it" },
  options,
  configure,
  checkOptions,
  about: {
    secret: "The key that the sender signs with.",
    notes: "With a `timestamp_header` there is a time window, and deliveries are re-signed.",
  },
};

function signedText(given: Options): string {
  return options.signed_text.parse(given.signed_text) ?? (given.timestamp_header ? "{timestamp}.{body}" : "{body}");
}

function configure(given: Options): Scheme {
  const timeHeader = options.timestamp_header.parse(given.timestamp_header);
  const format = options.timestamp_format.parse(given.timestamp_format) ?? "seconds";
  return hmac({
    header: options.header.parse(given.header) ?? "x-signature",
    layout: prefixed(options.prefix.parse(given.prefix) ?? ""),
    algorithm: options.algorithm.parse(given.algorithm),
    encoding: options.encoding.parse(given.encoding),
    key: keys[options.secret_encoding.parse(given.secret_encoding) ?? "text"],
    signs: signedText(given),
    time: timeHeader ? { header: timeHeader, format, seconds: 300 } : undefined,
  });
}

function checkOptions(given: Options) {
  const pieces = signedText(given).split(PLACEHOLDER);
  const problem = (text: string) => ({ option: "signed_text", problem: text });
  if (pieces.some((piece) => !PLACEHOLDER.test(piece) && /[{}]/.test(piece))) {
    return problem("may hold only {body}, {timestamp}, {method}, {url} and {header:name}, in lower case");
  }
  if (pieces.filter((piece) => piece === "{body}").length !== 1) return problem("must hold {body} exactly once");
  if (given.timestamp_header) {
    return pieces.includes("{timestamp}") ? undefined : problem("must hold {timestamp} when timestamp_header is set");
  }
  const needsTime = pieces.includes("{timestamp}") || given.timestamp_format || given.tolerance_s;
  return needsTime ? { option: "timestamp_header", problem: "is required to check a time" } : undefined;
}
