import type { OptionTable } from "./options.ts";
import type { Provider } from "./provider.ts";
import { optionsOf } from "./registry.ts";
import { providers } from "./sources/list.ts";
import type { Evidence, ProviderDescription } from "./types.ts";

/** Every source that an app may name, in alphabetical order. */
export function describeProviders(): ProviderDescription[] {
  return providers.map(describeProvider).sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** The options of all sources, by name. A name has one type, whichever source takes it. */
export const allProviderOptions = (): OptionTable => Object.assign({}, ...providers.map(optionsOf));

function describeProvider(provider: Provider): ProviderDescription {
  const { scheme, about } = provider;
  const evidence: Evidence[] = [];
  if (about.realSender) evidence.push("real-sender");
  if (about.sdk) evidence.push("official-sdk");
  if (about.vector) evidence.push("published-vector");
  return {
    name: provider.name,
    title: provider.title,
    secret: about.secret,
    scheme: scheme.description,
    toleranceSeconds: scheme.window?.seconds ?? null,
    resigns: scheme.resign !== undefined,
    detected: provider.knownBy !== undefined || provider.detect !== undefined,
    batch: provider.batch ?? null,
    eventType: provider.eventType?.description ?? null,
    eventId: provider.eventId?.description ?? null,
    handshake: provider.handshake?.description ?? null,
    reply: provider.reply?.description ?? "An empty 200.",
    responseDeadlineSeconds: about.deadlineSeconds ?? null,
    retries: about.retries ?? null,
    options: Object.entries(optionsOf(provider)).map(([name, { required = false, description }]) => ({
      name,
      required,
      description,
    })),
    verifiedBy: evidence.length > 0 ? evidence : [about.secondHand ? "second-hand" : "documentation"],
    sdk: about.sdk ?? null,
    notes: about.notes ?? null,
  };
}
