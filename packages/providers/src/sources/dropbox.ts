import type { Message } from "../message.ts";
import type { Provider } from "../provider.ts";
import { echo } from "../replies.ts";
import { hmac } from "../schemes/hmac.ts";

export const dropbox: Provider = {
  name: "dropbox",
  title: "Dropbox",
  scheme: hmac({ header: "x-dropbox-signature" }),
  detect: (message) => message.has("x-dropbox-signature") || !!challengeOf(message),
  handshake: { description: "A GET gets its `challenge` back.", unsigned: (message) => echo(challengeOf(message)) },
  about: {
    secret: "The app secret, in the App Console.",
    deadlineSeconds: 10,
    retries: "For about 10 minutes.",
    notes: "A notification only lists the accounts that changed, so two equal ones are not duplicates.",
  },
};

function challengeOf(message: Message): string | null | undefined {
  return message.method === "GET" ? message.query()?.get("challenge") : undefined;
}
