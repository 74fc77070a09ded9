import { allowedAttempts } from "@anyhook/core";
import type { z } from "zod";
import type { healthView } from "../apps/health.ts";
import type { appView } from "../apps/view.ts";
import type { usageView } from "../routes/account.ts";
import { untrusted } from "./untrusted.ts";
import { type Attempt, type Delivery, type FullEvent, showAttempt } from "./views.ts";

type App = z.output<typeof appView>;
type Destination = App["destinations"][number];

/** What the API says about an event and everything that decides its fate. */
export interface Facts {
  event: FullEvent;
  app: App;
  health: z.output<typeof healthView>[];
  usage: z.output<typeof usageView>;
}

/** `detail` and `fix` are the relay's own words, so they never quote a sender or a destination. */
interface Finding {
  cause: string;
  detail: string;
  fix?: string;
  [evidence: string]: unknown;
}

function fixFor({ responseStatus: status, error, scriptFailed }: Attempt, { kind, timeout_s }: Destination): string {
  if (scriptFailed)
    return "The destination's script failed, and nothing was sent. Mend its transform, which retries at once.";
  if (kind !== "http" && kind !== "pull") return "Read the attempt's error, which has the service's own words.";
  if (error?.startsWith("The token server"))
    return "Nothing reached the handler. Check the destination's auth, and its token server.";
  if (status === null) {
    return error?.startsWith("Timed out")
      ? `No answer came within ${timeout_s} s. Answer sooner, or raise the destination's timeout_s.`
      : "No HTTP answer came; the attempt's error says why. Check the destination's URL, and that it is up.";
  }
  if (status < 400) return "Redirects are not followed. Set the destination's URL to the final address.";
  if (status === 401 || status === 403) {
    return "Check that the handler verifies the raw body with this destination's secret, and any gateway before it.";
  }
  if (status === 404 || status === 405) return "Check the destination's path, and that it takes the event's method.";
  if (status === 413) return "Raise the handler's limit on the size of a body.";
  if (status === 429) return "Set rate_per_s or max_concurrency on the destination.";
  return `The handler answered ${status}. Read its response, and its own log.`;
}

function whyUndelivered({ health, usage }: Facts, destination: Destination, delivery: Delivery): Finding {
  const state = health.find(({ id }) => id === destination.id);
  const last = delivery.attempts.at(-1);
  const fix = last && fixFor(last, destination);
  const spent = delivery.attempts.filter(({ counted }) => counted).length;
  const allowed = allowedAttempts(usage.limits.attempts, destination.retry_schedule);
  const attempts = `${spent} of ${allowed} attempts`;

  if (delivery.status === "failed") {
    const thenReplay = `${fix ? `${fix} Then replay` : "Replay"} the event.`;
    if (spent >= allowed) return { cause: "attempts_exhausted", detail: `${attempts} failed.`, fix: thenReplay };
    const detail = `It ended after ${attempts}: it got an answer that is not retried, was cancelled or held too long, or was allowed fewer at the time.`;
    return { cause: "ended_early", detail, fix: thenReplay };
  }

  const wait = delivery.waitingFor;
  const cause = last ? "retrying" : "queued";
  if (!wait) return { cause, detail: "An attempt is under way.", fix };
  switch (wait.reason) {
    case "paused":
      return { cause: "paused", detail: "The destination is paused.", fix: "Set its enabled to true." };
    case "circuit_open":
      return {
        cause: "circuit_open",
        detail: `The breaker holds ${state?.backlog} deliveries after ${state?.failuresInARow} failures in a row, and next probes at ${wait.nextAttemptAt}.`,
        fix: `${fix ?? "Explain an event that was attempted, to see how it failed."} A replay probes at once, and a success sends all that is held.`,
      };
    case "order_key":
      return {
        cause: "queued",
        detail: `It waits behind event ${wait.behindEventId}, which has the same order key.`,
        fix: "Explain that event. With the destination's order_key, nothing passes it until it ends.",
      };
    case "retry":
      return { cause: "retrying", detail: `${attempts} failed, and the next is due at ${wait.nextAttemptAt}.`, fix };
    case "delay":
      return {
        cause,
        detail: `The destination's delay holds it until ${wait.nextAttemptAt}.`,
        fix: "A replay sends it now.",
      };
    case "pull_client":
      return { cause: "queued", detail: "No client has pulled it and reported a result.", fix: "Run anyhook listen." };
    case "in_line":
      return { cause, detail: `It is in line, among ${state?.backlog} deliveries that are waiting or in flight.`, fix };
  }
}

function explainAt(facts: Facts, destination: Destination): Finding {
  const { deliveries, filteredDestinationIds } = facts.event;
  const delivery = deliveries.findLast(({ destinationId }) => destinationId === destination.id);
  if (!delivery && filteredDestinationIds.includes(destination.id)) {
    const filters = { event_types: destination.event_types, match: destination.match, filter: destination.filter };
    return { cause: "filtered", detail: "A filter kept it out.", fix: "Change the filter, then replay.", filters };
  }
  if (!delivery) {
    return {
      cause: "not_sent",
      detail: "The destination was added after the event arrived.",
      fix: "Replay the event.",
    };
  }
  const last = delivery.attempts.at(-1);
  if (delivery.status === "skipped") {
    const fix = "If it should have been sent, change the destination's transform, then replay.";
    return {
      cause: "skipped",
      detail: "The destination's script skipped it.",
      fix,
      lastAttempt: last && showAttempt(last),
    };
  }
  const finding =
    delivery.status === "success"
      ? { cause: "delivered", detail: "The destination accepted it." }
      : whyUndelivered(facts, destination, delivery);
  return { ...finding, waitingFor: delivery.waitingFor, lastAttempt: last && showAttempt(last) };
}

function explainDeleted({ event, app }: Facts): Finding[] {
  const latest = new Map(event.deliveries.map((delivery) => [delivery.destinationId, delivery]));
  return [...latest.values()]
    .filter(
      ({ destinationId, status }) => status === "failed" && !app.destinations.some(({ id }) => id === destinationId),
    )
    .map(({ destinationId }) => ({
      destinationId,
      cause: "destination_deleted",
      detail: "The destination never accepted it, and has been deleted.",
      fix: "Replay the event, to send it to today's destinations.",
    }));
}

const REJECTIONS = {
  signature: ["signature_rejected", "Its signature did not verify", "save the right provider secret"],
  address: ["address_rejected", "Its sender's address is not allowed", "add that address to allowed_addresses"],
  unknown: ["rejected", "Its signature or its sender's address was refused", "read why with the scope read, mend that"],
} as const;

function explainRejection({ event, app }: Facts): Finding {
  const [cause, what, mend] = REJECTIONS[event.rejectedFor ?? "unknown"];
  return {
    cause,
    detail: `${what}, so it is never delivered.`,
    fix: `If it is genuine, ${mend} and POST /api/v1/apps/${app.slug}/reverify.`,
    reason: untrusted(event.rejectionReason),
  };
}

/** Why an event is where it is: one finding if it was stopped at the door, and otherwise one for each destination. */
export function explain(facts: Facts): Finding[] {
  const { event, app, usage } = facts;
  if (event.status === "rejected") return [explainRejection(facts)];
  if (event.status === "quota_exceeded") {
    const detail = `It arrived past the monthly quota. This month the account has had ${usage.events_this_month} events, and its ${usage.plan} plan allows ${usage.limits.events_per_month ?? "any number"}.`;
    const fix = "Replay it once there is room: on a larger plan, or in the first 7 days of the next month.";
    return [{ cause: "quota_exceeded", detail, fix }];
  }
  const findings = app.destinations.map(
    (each): Finding => ({ destinationId: each.id, destinationName: each.name, ...explainAt(facts, each) }),
  );
  if (findings.length === 0) {
    findings.push({ cause: "no_destination", detail: "The app has no destination.", fix: "Add one, then replay." });
  }
  return [...findings, ...explainDeleted(facts)];
}
