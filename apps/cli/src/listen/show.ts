import type { App, PulledDelivery } from "@anyhook/sdk/client";
import { note, print, printJson, printTable, styled } from "../terminal/output.ts";
import type { Forwarded } from "./local-server.ts";
import type { OwnDestination } from "./own-destination.ts";

export interface Ready extends OwnDestination {
  app: App;
  url: URL;
}

interface Show {
  ready(all: Ready[]): void;
  attemptsOf(app: App, isOneOfSeveral: boolean): (delivery: PulledDelivery, forwarded: Forwarded) => void;
}

function noteWarnings({ app, destination }: Ready): void {
  for (const warning of app.warnings) note(styled("yellow", `${app.slug}: ${warning}`));
  if (!destination.enabled)
    note(styled("yellow", `${app.slug}: This destination is paused. Events wait until it is resumed.`));
}

export const asText: Show = {
  ready(all) {
    for (const ready of all) {
      const { app, url, destination, signingSecret } = ready;
      const rotated = `rotated since it was saved here: use the one that is ${destination.signing_secret_hint}`;
      printTable([
        ["Inbound URL", styled("bold", app.inboundUrl)],
        ["Signing secret", signingSecret ?? styled("yellow", rotated)],
        ["Forwarding to", `${url} (pull destination …${destination.id.slice(-6)} of ${app.slug})`],
      ]);
      noteWarnings(ready);
      if (all.length > 1) print();
    }
    note(styled("dim", "Ctrl-C stops. Events that arrive meanwhile are forwarded at the next start."));
  },

  attemptsOf:
    ({ slug }, isOneOfSeveral) =>
    ({ method, event_id, event_type, attempt }, { url, responseStatus: status, error, durationMs }) => {
      const succeeded = status !== null && status >= 200 && status < 300;
      const facts = [`${method} ${url.pathname}`, event_type, `${durationMs} ms`, attempt > 1 && `attempt ${attempt}`];
      print(
        styled("dim", new Date().toTimeString().slice(0, "00:00:00 ".length)),
        styled(succeeded ? "green" : "red", ` ${status ?? "---"}  `),
        [isOneOfSeveral && slug, ...facts].filter(Boolean).join("  "),
        styled("dim", `  ${event_id}`),
        error ? styled("red", `  ${error}`) : "",
      );
    },
};

export const asJson: Show = {
  ready(all) {
    for (const ready of all) {
      void printJson({
        type: "ready",
        app_slug: ready.app.slug,
        inbound_url: ready.app.inboundUrl,
        signing_secret: ready.signingSecret,
        destination_id: ready.destination.id,
        url: ready.url,
      });
      noteWarnings(ready);
    }
  },

  attemptsOf:
    ({ slug: app_slug }) =>
    ({ method, event_id, event_type, attempt }, { url, responseStatus, error, durationMs }) => {
      const result = { response_status: responseStatus, error, duration_ms: durationMs };
      void printJson({
        type: "attempt",
        at: new Date(),
        app_slug,
        event_id,
        event_type,
        attempt,
        method,
        url,
        ...result,
      });
    },
};
