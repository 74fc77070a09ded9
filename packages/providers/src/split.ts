import { type BatchItem, idOfItem, typeOfItem } from "./batch.ts";
import { MAX_BATCH_ITEMS, type Message } from "./message.ts";
import type { Provider } from "./provider.ts";
import { providerNamed, schemeOf } from "./registry.ts";
import { withoutSignature } from "./signature-headers.ts";
import { generic } from "./sources/generic.ts";
import type { EventIdentity, SourceConfig } from "./types.ts";

/** These describe the request's bytes. A handler would also take its items for repeats if all had one idempotency key. */
const OF_THE_WHOLE = ["content-encoding", "content-length", "transfer-encoding", "idempotency-key"];
const JSON_TYPE = /^application\/json\s*(;|$)/i;

/** `true` for the provider's own list or a body that is an array, or else the list's dotted path. */
export type SplitOption = true | string;

/** Who sent a request, and whether its signature was checked. */
type Sender = { source: string; signatureValid: true | null } & Pick<SourceConfig, "options">;

export interface SplitItem extends BatchItem {
  /** Null where the provider gives its items no id. */
  identity: EventIdentity | null;
}

export type Split =
  /** Every item has the same headers. */
  | { items: SplitItem[]; headers: [string, string][] }
  /** Why the request stays one event, for its owner to read. */
  | { reason: string };

/** Finds the events in a request that has been verified as a whole. */
export function splitBatch(message: Message, option: SplitOption, sender: Sender): Split {
  const provider = providerNamed(sender.source);
  const ownPath = option === true || option === provider?.batch ? provider?.batch : undefined;
  const own = ownPath === undefined ? [] : message.items(ownPath);
  const isOwnList = own?.length !== 0;
  const found = isOwnList ? own : message.itemsIn(message.json()?.find(option === true ? "" : option));
  if (!found) return { reason: `Its list has more than ${MAX_BATCH_ITEMS.toLocaleString("en")} items.` };
  if (found.length === 0) return { reason: whyNoItems(message, option === true ? (ownPath ?? "") : option) };

  // An id in any other list may name a thing, such as an invoice's line, that many events have in common.
  const eventId = isOwnList ? provider?.eventId : undefined;
  const signed = provider !== undefined && sender.signatureValid === true && signsBody(provider, sender);
  const typeOfWhole = isOwnList ? null : typeOfItem(provider ?? generic, message);
  const items = found.map((item) => {
    const id = eventId && idOfItem(eventId, item);
    const eventType = typeOfItem(provider ?? generic, item) ?? typeOfWhole;
    return { message: item, eventType, identity: id ? { id, signed } : null };
  });
  return { items, headers: headersOfItems(message, sender) };
}

function signsBody(provider: Provider, { options }: Sender): boolean {
  const { inBody, credentialHeader } = schemeOf(provider, options);
  return !inBody && !credentialHeader;
}

function whyNoItems(message: Message, path: string): string {
  if (!message.inflated()) return "Its body is compressed, and is damaged or too large to inflate.";
  if (!message.json()) return "Its body is not a JSON object or array.";
  const [outer = ""] = path.split("[].");
  if (message.json()?.find(outer)?.isArray) return "Its list is empty.";
  return outer ? `Its body has no list at ${outer}.` : "Its body is not an array.";
}

function headersOfItems({ headers }: Message, sender: Sender): [string, string][] {
  const idHeaders = providerNamed(sender.source)?.eventId?.parts ?? [];
  const kept = new Map(withoutSignature(headers, sender));
  for (const name of [...OF_THE_WHOLE, ...idHeaders]) kept.delete(name);
  // The list may have come in a form, or under a type that means several events.
  if (!JSON_TYPE.test(kept.get("content-type") ?? "")) kept.set("content-type", "application/json");
  return [...kept];
}
