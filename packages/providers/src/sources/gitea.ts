import { body, dotted, header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { giteaScheme } from "../schemes/gitea.ts";

export const gitea: Provider = {
  name: "gitea",
  title: "Gitea",
  scheme: giteaScheme("x-gitea-signature"),
  knownBy: ["x-gitea-event"],
  eventType: dotted(header("x-gitea-event"), body("action")),
  about: {
    secret: "The secret you typed into the webhook's settings.",
    realSender: true,
    notes: "It also sends GitHub's headers, but the `github` source verifies only its JSON hooks.",
  },
};
