import { Buffer } from "node:buffer";
import { Message } from "./message.ts";
import type { Provider } from "./provider.ts";
import { detectProvider, providerNamed, schemeOf } from "./registry.ts";
import { answer, emptyReply } from "./replies.ts";
import { rejected, type Verdict } from "./schemes/scheme.ts";
import { generic } from "./sources/generic.ts";
import type { EventIdentity, InboundRequest, Inspection, InspectionContext, SourceConfig } from "./types.ts";

const MAX_EVENT_TYPE_BYTES = 200;
const MAX_EVENT_ID_CHARS = 1024;
export const MAX_REASON_CHARS = 1000;

type Sender = Pick<Provider, "name" | "eventType" | "eventId" | "handshake" | "reply">;

/** Decides what a request is: a handshake, an event, or a failure to prove its sender. Never throws. */
export async function inspect(
  request: InboundRequest,
  config: SourceConfig,
  context: InspectionContext,
): Promise<Inspection> {
  try {
    return await judge(new Message(request), config, context);
  } catch (error) {
    // A fault here is the relay's own, so the sender is asked to try again rather than refused.
    const name = error instanceof Error ? error.name : "error";
    return { kind: "unavailable", reason: `Inspecting the request failed with an unexpected ${name}.` };
  }
}

async function judge(message: Message, config: SourceConfig, context: InspectionContext): Promise<Inspection> {
  const named = providerNamed(config.source);
  const scheme = named && schemeOf(named, config.options);
  const sender: Sender = named ?? detectProvider(message) ?? generic;

  const unsignedAnswer = sender.handshake?.unsigned?.(message, config);
  if (unsignedAnswer) return unsignedAnswer;
  if (message.method === "HEAD" || (message.method === "GET" && !scheme?.isSigned(message))) return answer();

  let verdict: Verdict | undefined;
  if (config.secrets.length > 0) {
    // A detected provider never verifies: the sender must not choose the scheme.
    verdict = scheme ? await scheme.verify(message, config, context) : rejected("The app has no known source.");
  }
  if (verdict?.kind === "unavailable") return verdict;
  if (verdict?.kind === "rejected") {
    const reason = verdict.reason.slice(0, MAX_REASON_CHARS);
    return { kind: "rejected", source: sender.name, eventType: eventTypeOf(sender, message), reason };
  }

  const signedAnswer = await sender.handshake?.signed?.(message, verdict?.secret, context);
  return (
    signedAnswer ?? {
      kind: "event",
      source: sender.name,
      eventType: eventTypeOf(sender, message),
      signatureValid: verdict ? true : null,
      identity: identityOf(sender, message, verdict?.covers ?? []),
      reply: sender.reply ? sender.reply.to(message) : emptyReply(),
    }
  );
}

/** Controls, lone surrogates, line breaks, direction overrides, and the mark left by bytes that were not UTF-8. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\ufffd]/u;

function eventTypeOf({ eventType }: Sender, message: Message): string | null {
  const type = eventType?.read(message);
  return type && Buffer.byteLength(type) <= MAX_EVENT_TYPE_BYTES && !UNPRINTABLE.test(type) ? type : null;
}

function identityOf(sender: Sender, message: Message, covers: readonly string[]): EventIdentity | null {
  // GitHub's only repeats are redeliveries that a person asked for.
  const eventId = sender.eventId ?? (sender.name === "github" ? undefined : generic.eventId);
  const id = eventId?.read(message);
  // Two different ids could read the same once their ill-formed parts are replaced.
  if (!eventId || !id || id.length > MAX_EVENT_ID_CHARS || /[\p{Cs}\ufffd]/u.test(id)) return null;
  return { id, signed: eventId.parts.every((part) => covers.includes(part)) };
}
