import { body, firstOf, header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { anyOf } from "../schemes/any-of.ts";
import { token } from "../schemes/credential.ts";
import { standardId, standardScheme } from "../schemes/standard-webhooks.ts";

export const gitlab: Provider = {
  name: "gitlab",
  title: "GitLab",
  scheme: {
    ...anyOf(standardScheme, token("x-gitlab-token")),
    // A plain token may happen to be base64, and signing with it would spoil GitLab's own signature.
    resign: (message, secrets, nowMs) =>
      standardScheme.resign?.(
        message,
        secrets.filter((secret) => secret.startsWith("whsec_")),
        nowMs,
      ) ?? {},
  },
  knownBy: ["x-gitlab-event"],
  eventType: firstOf(body("object_kind"), header("x-gitlab-event")),
  // Not X-Gitlab-Event-UUID, which recursive hooks share. A signed request always has the first, so only it is judged.
  eventId: { ...firstOf(standardId, header("idempotency-key")), parts: standardId.parts },
  about: {
    secret: "The webhook's signing token (`whsec_…`, from GitLab 19.0), or the secret token you typed in.",
    deadlineSeconds: 10,
  },
};
