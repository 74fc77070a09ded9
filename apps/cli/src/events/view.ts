import type { Delivery, Event, FullEvent } from "@anyhook/sdk/client";
import { type Cell, countOf, print, printTable, statusCell, styled } from "../terminal/output.ts";

const SHOWN_BODY_CHARS = 4000;
const SHOWN_ANSWER_CHARS = 80;

export const EVENT_HEADINGS = ["RECEIVED", "ID", "APP", "STATUS", "TYPE"];

export function eventRow({ receivedAt, id, appSlug, status, deliveryState, eventType }: Event): Cell[] {
  // "success" would suggest that it went somewhere.
  const isOnlyStored = status === "success" && deliveryState === "stored";
  return [receivedAt, id, appSlug, isOnlyStored ? "stored" : statusCell(status), eventType ?? "-"];
}

/** Keeps the text's line breaks and tabs. The indent stops a line of it from passing for the command's own. */
export function printIndented(text: string): void {
  for (const line of text.replace(/\r?\n$/, "").split(/\r?\n/)) print(`  ${line.replaceAll("\t", "  ")}`);
}

function heading(...cells: Cell[]): void {
  print();
  print(...cells);
}

function printDelivery({ destinationId, status, replay, nextAttemptAt, attempts }: Delivery): void {
  const next = nextAttemptAt ? `, next attempt at ${nextAttemptAt}` : "";
  heading(styled("bold", `${replay ? "Replay" : "Delivery"} to ${destinationId}: `), statusCell(status), next);
  printTable(
    attempts.map(({ number, startedAt, durationMs, responseStatus, responseBody, error }) => [
      `  ${number}`,
      startedAt,
      `${durationMs} ms`,
      [responseStatus, error ?? responseBody?.replace(/\s+/g, " ").slice(0, SHOWN_ANSWER_CHARS)].join(" ").trim(),
    ]),
  );
}

export function printEvent(event: FullEvent): void {
  const { inboundBody: body, signatureValid, duplicates, lastDuplicateAt } = event;
  const cells = eventRow(event);
  printTable([
    ...["Received", "Id", "App", "Status", "Type"].map((label, column) => [label, cells[column] ?? ""]),
    ["Source", event.source],
    [
      "Signature",
      event.rejectionReason ?? (signatureValid === null ? "not checked" : signatureValid ? "valid" : "bad"),
    ],
    ["Request", `${event.method} ${event.path || "/"}${event.query && `?${event.query}`}`],
    ...(lastDuplicateAt ? [["Duplicates", `${duplicates} dropped, the last at ${lastDuplicateAt}`]] : []),
  ]);

  heading(styled("bold", "Headers"));
  for (const [name, value] of Object.entries(event.inboundHeaders)) print(`  ${name}: ${value}`);

  heading(styled("bold", `Body, ${countOf(event.bodyBytes, "byte")}`));
  if (body) printIndented(body.slice(0, SHOWN_BODY_CHARS));
  if (body === null || body.length > SHOWN_BODY_CHARS) {
    print(styled("dim", `  All of it: anyhook events show ${event.id} --body > FILE`));
  }

  for (const delivery of event.deliveries) printDelivery(delivery);
}
