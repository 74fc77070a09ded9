import type { Message } from "./message.ts";
import type { Provider } from "./provider.ts";
import { providers } from "./sources/list.ts";

// Places in the list of providers, where the first that fits wins. Indexed, so that a longer list costs a request nothing.
const placesByHeader = new Map<string, number[]>();
const alwaysTried: number[] = [];
for (const [place, { knownBy, detect }] of providers.entries()) {
  for (const name of knownBy ?? []) placesByHeader.set(name, [...(placesByHeader.get(name) ?? []), place]);
  if (detect && !knownBy) alwaysTried.push(place);
}

export function detectProvider(message: Message): Provider | undefined {
  const places = alwaysTried.slice();
  for (const name of message.headers.keys()) {
    const marked = placesByHeader.get(name);
    if (marked && message.has(name)) for (const place of marked) insertInOrder(places, place);
  }
  // In order, since a provider's own test may scan the body, which an earlier one would have spared.
  for (const place of places) {
    const provider = providers[place] as Provider;
    if (!provider.detect || provider.detect(message)) return provider;
  }
  return undefined;
}

function insertInOrder(places: number[], place: number): void {
  let at = places.length;
  for (; at > 0 && (places[at - 1] as number) > place; at--) places[at] = places[at - 1] as number;
  places[at] = place;
}
