import { Buffer } from "node:buffer";
import { type Field, MAX_EVENT_ID_CHARS } from "./fields.ts";
import type { Message } from "./message.ts";
import type { Provider } from "./provider.ts";
import { providerNamed } from "./registry.ts";

const MAX_EVENT_TYPE_BYTES = 200;
/** Controls, lone surrogates, line breaks, direction overrides, and the mark left by bytes that were not UTF-8. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\ufffd]/u;

/** The type of one event: an item of a batch, or a request that is no batch. */
export function typeOfItem({ eventType }: Pick<Provider, "eventType">, item: Message): string | null {
  const type = eventType?.read(item);
  return type && Buffer.byteLength(type) <= MAX_EVENT_TYPE_BYTES && !UNPRINTABLE.test(type) ? type : null;
}

export function idOfItem(eventId: Field, item: Message): string | undefined {
  const id = eventId.read(item);
  // Two different ids could read the same once their ill-formed parts are replaced.
  return id && id.length <= MAX_EVENT_ID_CHARS && !/[\p{Cs}\ufffd]/u.test(id) ? id : undefined;
}

export interface BatchItem {
  message: Message;
  eventType: string | null;
}

/** The events in a request from a source that sends several at once. Undefined if there are too many to read. */
export function batchItems(source: string, message: Message): BatchItem[] | undefined {
  const provider = providerNamed(source);
  if (provider?.batch === undefined) return [];
  return message.items(provider.batch)?.map((item) => ({ message: item, eventType: typeOfItem(provider, item) }));
}
