import { type Registration, type Relay, RelayError } from "@anyhook/core";
import { findConnection } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import type { App } from "../apps/app.ts";

export const connectionView = z
  .object({
    provider: z.string(),
    target: z.string().nullable(),
    apiUrl: z.string(),
    webhookId: z.string().meta({ description: "The provider's id for the webhook that the relay made." }),
    reconcile: z.boolean().meta({ description: "Whether the key is kept, and the provider's log is read." }),
    checkedUpTo: z.iso.datetime().nullable().meta({ description: "How far the log has been read." }),
    recovered: z.int(),
    unrecoverable: z
      .int()
      .meta({ description: "Missing events that were too large, or that the provider did not keep." }),
    gap: z.object({ from: z.iso.datetime(), to: z.iso.datetime() }).nullable().meta({
      description: "A period that left the provider's log before it was read. Events of that time may be missing.",
    }),
    error: z.string().nullable(),
  })
  .meta({ id: "Connection" });

export function requireRegistration({ config: { registration } }: App): Registration {
  if (registration && !registration.isDisconnected) return registration;
  throw new RelayError("not_found", "This app is not connected to a provider.", "Connect it with POST /connect.");
}

export async function showConnection({ db }: Relay, app: App): Promise<z.input<typeof connectionView>> {
  const { provider, target, apiUrl, id } = requireRegistration(app);
  const kept = await findConnection(db, app.id);
  return {
    ...{ provider, target, apiUrl, webhookId: id },
    reconcile: kept !== null,
    checkedUpTo: kept?.checkedUpTo?.toISOString() ?? null,
    recovered: kept?.recovered ?? 0,
    unrecoverable: kept?.unrecoverable ?? 0,
    gap: kept?.gapFrom && kept.gapTo ? { from: kept.gapFrom.toISOString(), to: kept.gapTo.toISOString() } : null,
    error: kept?.error ?? null,
  };
}
