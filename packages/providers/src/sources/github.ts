import { body, dotted, type Field, header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { prefixed } from "../schemes/layouts.ts";

const parsedAction = body("action");

/** GitHub writes it first, which spares parsing a large payload for one word. */
const action: Field = {
  ...parsedAction,
  read: (message) =>
    /^\{"action":"(\w+)"/.exec(message.body.toString("latin1", 0, 80))?.[1] ?? parsedAction.read(message),
};

export const github: Provider = {
  name: "github",
  title: "GitHub",
  scheme: hmac({ header: "x-hub-signature-256", layout: prefixed("sha256=") }),
  knownBy: ["x-github-event"],
  eventType: dotted(header("x-github-event"), action),
  about: {
    secret: "The secret you typed into the webhook's settings.",
    deadlineSeconds: 10,
    retries: "None.",
    sdk: "@octokit/webhooks-methods",
    vector: true,
    notes: "Nothing counts as a duplicate: GitHub repeats a delivery only when a person asks it to.",
  },
};
