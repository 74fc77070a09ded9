import type { Provider } from "../provider.ts";
import { basicAuth } from "../schemes/credential.ts";
import { generic } from "./generic.ts";

export const basic: Provider = {
  ...generic,
  name: "basic",
  title: "Any Basic authentication",
  scheme: basicAuth,
  about: { secret: "`username:password`.", notes: "The sender must present them unasked: a 401 carries no challenge." },
};
