import type { Provider } from "../provider.ts";
import { basicAuth } from "../schemes/credential.ts";
import { generic } from "./generic.ts";

export const basic: Provider = {
  ...generic,
  name: "basic",
  title: "Any Basic authentication",
  scheme: basicAuth,
  about: {
    secret: "`username:password`.",
    notes: "A request without them gets a 401 with a challenge, and is not kept as rejected.",
  },
};
