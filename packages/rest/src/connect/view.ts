import { type Registration, RelayError } from "@anyhook/core";
import { z } from "@hono/zod-openapi";
import type { App } from "../apps/app.ts";

export const connectionView = z
  .object({
    provider: z.string(),
    target: z.string().nullable(),
    apiUrl: z.string(),
    webhookId: z.string().meta({ description: "The provider's id for the webhook that the relay made." }),
  })
  .meta({ id: "Connection" });

export function requireRegistration({ config: { registration } }: App): Registration {
  if (registration && !registration.isDisconnected) return registration;
  throw new RelayError("not_found", "This app is not connected to a provider.", "Connect it with POST /connect.");
}

export function showConnection(app: App): z.input<typeof connectionView> {
  const { provider, target, apiUrl, id } = requireRegistration(app);
  return { provider, target, apiUrl, webhookId: id };
}
