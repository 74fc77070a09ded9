import type { Options } from "../options.ts";
import { headerOption, textOption } from "../options.ts";
import type { Provider } from "../provider.ts";
import { token } from "../schemes/credential.ts";
import type { Scheme } from "../schemes/scheme.ts";
import { generic } from "./generic.ts";

const options = {
  header: headerOption("The header that holds the token. By default `Authorization`, after `Bearer `."),
  prefix: textOption("Text before the token, with its space if it has one."),
};

export const customToken: Provider = {
  ...generic,
  name: "token",
  title: "Any token",
  scheme: configure({}),
  options,
  configure,
  about: { secret: "The token that the sender presents." },
};

function configure(given: Options): Scheme {
  const name = options.header.parse(given.header);
  return token(name ?? "authorization", options.prefix.parse(given.prefix) ?? (name ? "" : "Bearer "));
}
