import { idOfItem, typeOfItem } from "./batch.ts";
import { detectProvider } from "./detect.ts";
import { batchId } from "./fields.ts";
import { likelyCause } from "./likely-cause.ts";
import { letOthersRun, Message } from "./message.ts";
import type { Provider } from "./provider.ts";
import { providerNamed, schemeOf } from "./registry.ts";
import { answer, emptyReply } from "./replies.ts";
import { rejected, type Scheme, type Verdict } from "./schemes/scheme.ts";
import { generic } from "./sources/generic.ts";
import type { EventIdentity, InboundRequest, Inspection, InspectionContext, SourceConfig } from "./types.ts";

/** No larger body is read without proof of its sender, whether for a handshake or to label a rejected event. */
const MAX_UNPROVEN_BYTES = 64 * 1024;
/** Each secret costs a hash of the body, so above this size other requests get a turn between secrets. */
const UNINTERRUPTED_BYTES = 1024 * 1024;
export const MAX_REASON_CHARS = 1000;

type Sender = Pick<Provider, "name" | "batch" | "eventType" | "eventId" | "handshake" | "reply">;

/**
 * Decides what a request is: a handshake, an event, or a failure to prove its sender. Never throws.
 * A caller that will read the body too passes a `Message`, so that it is scanned once.
 */
export async function inspect(
  request: InboundRequest,
  config: SourceConfig,
  context: InspectionContext,
): Promise<Inspection> {
  try {
    return await judge(request instanceof Message ? request : new Message(request), config, context);
  } catch (error) {
    // A fault here is the relay's own, so the sender is asked to try again rather than refused.
    const name = error instanceof Error ? error.name : "error";
    return { kind: "unavailable", reason: `Inspecting the request failed with an unexpected ${name}.` };
  }
}

async function judge(message: Message, config: SourceConfig, context: InspectionContext): Promise<Inspection> {
  const named = providerNamed(config.source);
  const scheme = named && schemeOf(named, config.options);
  const isSmall = message.body.length <= MAX_UNPROVEN_BYTES;
  const unproven = isSmall ? message : new Message({ ...message, body: new Uint8Array() });
  const { refusal } = context;
  if (!isSmall && !refusal && (!scheme || scheme.inBody)) await message.readAhead();
  const sender: Sender = named ?? detectProvider(refusal ? unproven : message) ?? generic;

  const unsignedAnswer = isSmall && sender.handshake?.unsigned?.(message, config);
  if (unsignedAnswer) return refusal ? rejection(sender, unproven, refusal) : unsignedAnswer;
  if (message.method === "HEAD" || (message.method === "GET" && !scheme?.isSigned(message))) return answer();
  if (refusal) return rejection(sender, unproven, refusal);

  let verdict: Verdict | undefined;
  if (config.secrets.length > 0) {
    // A detected provider never verifies: the sender must not choose the scheme.
    verdict = scheme ? await verify(scheme, message, config, context) : rejected("The app has no known source.");
  }
  if (verdict?.kind === "unavailable") return verdict;
  if (verdict?.kind === "rejected") {
    const headers = scheme?.challenge && { "www-authenticate": scheme.challenge };
    // Such a sender first tries without its credentials, which is no failure.
    if (headers && !message.has("authorization")) return { ...answer({ status: 401, headers }), isChallenge: true };
    const cause = scheme && (await likelyCause(verdict, scheme, unproven, config, context));
    const reason = cause ? `${cause} ${verdict.reason}` : verdict.reason;
    return { ...rejection(sender, unproven, reason), ...(headers && { headers }) };
  }

  if (!isSmall) await message.readAhead();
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

function rejection(sender: Sender, message: Message, reason: string) {
  const eventType = eventTypeOf(sender, message);
  return { kind: "rejected", source: sender.name, eventType, reason: reason.slice(0, MAX_REASON_CHARS) } as const;
}

async function verify(scheme: Scheme, message: Message, config: SourceConfig, context: InspectionContext) {
  if (scheme.inBody || message.body.length <= UNINTERRUPTED_BYTES) return scheme.verify(message, config, context);
  let verdict: Verdict | undefined;
  for (const secret of config.secrets) {
    if (verdict) await letOthersRun();
    const next = await scheme.verify(message, { ...config, secrets: [secret] }, context);
    if (next.kind !== "rejected") return next;
    // A reason such as a stale time says more than that another secret does not match.
    if (!verdict || !next.noSecretMatches) verdict = next;
  }
  return verdict;
}

/** A batch is shown with the type of its first item. */
function eventTypeOf(sender: Sender, message: Message): string | null {
  const first = sender.batch === undefined ? undefined : message.firstItem(sender.batch);
  return typeOfItem(sender, first ?? message);
}

function identityOf(sender: Sender, message: Message, covers: readonly string[]): EventIdentity | null {
  // GitHub's only repeats are redeliveries that a person asked for.
  const eventId = sender.eventId ?? (sender.name === "github" ? undefined : generic.eventId);
  if (!eventId) return null;
  const items = sender.batch === undefined || !sender.eventId ? [] : message.items(sender.batch);
  const idOf = (item: Message) => idOfItem(eventId, item);
  const id = items?.length === 0 ? idOf(message) : items && batchId(items.map(idOf));
  if (!id) return null;
  return { id, signed: eventId.parts.every((part) => covers.includes(part)) };
}
