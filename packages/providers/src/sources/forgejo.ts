import { body, dotted, header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { giteaScheme } from "../schemes/gitea.ts";

export const forgejo: Provider = {
  name: "forgejo",
  title: "Forgejo",
  scheme: giteaScheme("x-forgejo-signature"),
  knownBy: ["x-forgejo-event"],
  eventType: dotted(header("x-forgejo-event"), body("action")),
  about: {
    secret: "The secret you typed into the webhook's settings.",
    notes: "It also sends GitHub's headers, but the `github` source verifies only its JSON hooks.",
  },
};
