import type { App, Delivery, Destination, Event, FullEvent, TransformTrial } from "@anyhook/sdk/client";
import { type Cell, countOf, print, printTable, statusCell, styled } from "../terminal/output.ts";

type WaitingFor = NonNullable<Delivery["waitingFor"]>;

const SHOWN_BODY_CHARS = 4000;
const SHOWN_ANSWER_CHARS = 80;

const NO_REQUEST = 'not shown: this key\'s scope is below "read", or the request cannot be opened';

const EVENT_HEADINGS = ["RECEIVED", "ID", "APP", "STATUS", "TYPE"];

export function eventRow({ receivedAt, id, appSlug, status, outcome, eventType }: Event): Cell[] {
  // "success" would suggest that it arrived somewhere.
  const shown =
    outcome === "stored" || outcome === "filtered" || outcome === "skipped"
      ? outcome
      : statusCell(outcome === "pull_failed" ? outcome : status);
  return [receivedAt, id, appSlug, shown, eventType ?? "-"];
}

/** With a destination, two more columns say how each event fared there. */
export function printEvents(events: Event[], destination?: Destination): void {
  const there = ({ destinationStatus, destinationResponseStatus }: Event) =>
    destination ? [statusCell(destinationStatus ?? "-"), `${destinationResponseStatus ?? "-"}`] : [];
  printTable(
    events.map((event) => [...eventRow(event), ...there(event)]),
    [...EVENT_HEADINGS, ...(destination ? [`AT ${destination.name ?? "DESTINATION"}`, "RESPONSE"] : [])],
  );
}

export function destinationLabel({ destinations }: App, id: string): string {
  const destination = destinations.find((one) => one.id === id);
  return destination?.name ?? destination?.url ?? id;
}

export function describeWait({ reason, nextAttemptAt, behindEventId }: WaitingFor): string {
  const why = {
    paused: "it is paused",
    circuit_open: "its breaker is open",
    order_key: `event ${behindEventId} has the same order key, and goes first`,
    retry: "the last attempt failed",
    delay: "the destination has a delay",
    pull_client: "no client has fetched it, such as `anyhook listen`",
    in_line: "it is in line to be sent",
  }[reason];
  return nextAttemptAt ? `${why}; the next try is at ${nextAttemptAt}` : why;
}

/** Keeps the text's line breaks and tabs. The indent stops a line of it from passing for the command's own. */
export function printIndented(text: string): void {
  for (const line of text.replace(/\r?\n$/, "").split(/\r?\n/)) print(`  ${line.replaceAll("\t", "  ")}`);
}

type ShownRequest = Omit<NonNullable<TransformTrial["request"]>, "url"> & { url?: string | null };

/** A request that a script returned. */
export function printScriptRequest({ method, url, path, query, headers, body }: ShownRequest): void {
  print(styled("bold", `  ${method} ${url ?? `${path || "/"}${query && `?${query}`}`}`));
  for (const [name, value] of Object.entries(headers)) print(`  ${name}: ${value}`);
  print();
  printIndented(body);
}

function heading(...cells: Cell[]): void {
  print();
  print(...cells);
}

function printDelivery(app: App, { destinationId: id, status, replay, waitingFor, attempts }: Delivery): void {
  const label = destinationLabel(app, id);
  const to = label === id ? id : `${label} (${id})`;
  heading(styled("bold", `${replay ? "Replay" : "Delivery"} to ${to}: `), statusCell(status));
  if (waitingFor) print(`  Waiting: ${describeWait(waitingFor)}.`);
  printTable(
    attempts.map(({ number, url, startedAt, durationMs, responseStatus, responseBody, error }) => [
      `  ${number}`,
      startedAt,
      url ?? "-",
      `${durationMs} ms`,
      [responseStatus, error ?? responseBody?.replace(/\s+/g, " ").slice(0, SHOWN_ANSWER_CHARS)].join(" ").trim(),
    ]),
  );
  const { logs, sent } = attempts.at(-1) ?? {};
  for (const line of logs ?? []) print(styled("dim", `  log: ${line}`));
  if (!sent) return;
  heading(`  Its script sent ${countOf(sent.bodyBytes, "byte")}${sent.truncated ? ", which begin" : ""}:`);
  printScriptRequest(sent);
}

function printRequest({ id, inboundHeaders, inboundBody: body, bodyBytes }: FullEvent): void {
  heading(styled("bold", "Headers"));
  for (const [name, value] of Object.entries(inboundHeaders)) print(`  ${name}: ${value}`);

  heading(styled("bold", `Body, ${countOf(bodyBytes, "byte")}`));
  if (body) printIndented(body.slice(0, SHOWN_BODY_CHARS));
  if (body === null || body.length > SHOWN_BODY_CHARS) {
    print(styled("dim", `  All of it: anyhook events show ${id} --body > FILE`));
  }
}

export function printEvent(event: FullEvent, app: App): void {
  const { method, path, query, signatureValid, duplicates, lastDuplicateAt } = event;
  const cells = eventRow(event);
  printTable([
    ...["Received", "Id", "App", "Status", "Type"].map((label, column) => [label, cells[column] ?? ""]),
    ["Source", event.recovered ? `${event.source}, recovered from its log` : event.source],
    event.status === "rejected"
      ? ["Rejected", event.rejectionReason ?? "for its signature or its sender's address"]
      : ["Signature", signatureValid ? "valid" : "not checked"],
    ["Request", method ? `${method} ${path || "/"}${query && `?${query}`}` : NO_REQUEST],
    ...(event.batch ? [["Batch", `item ${event.batch.position} of ${event.batch.items}`]] : []),
    ...(event.notSplitReason ? [["Not split", event.notSplitReason]] : []),
    ...(lastDuplicateAt ? [["Duplicates", `${duplicates} dropped, the last at ${lastDuplicateAt}`]] : []),
  ]);

  if (method) printRequest(event);
  for (const delivery of event.deliveries) printDelivery(app, delivery);
  const filtered = event.filteredDestinationIds.map((id) => destinationLabel(app, id));
  if (filtered.length > 0) heading(styled("bold", "Filtered out for: "), filtered.join(", "));
}
