import { RelayError } from "@anyhook/core";
import type { App } from "../apps/app.ts";
import { requireDestination } from "../apps/store.ts";

/** Refuses a replay that would have nowhere to go. */
export function requireReplayTarget(app: App, destinationId?: string): void {
  if (destinationId !== undefined) requireDestination(app, destinationId);
  if (app.destinations.length === 0) {
    throw new RelayError("no_destination", "The app has no destination to send to.", "Add one, then replay.");
  }
}
