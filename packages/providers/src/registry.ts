import { type Options, type OptionTable, toleranceOption } from "./options.ts";
import type { Provider } from "./provider.ts";
import type { Scheme } from "./schemes/scheme.ts";
import { providers } from "./sources/list.ts";

const byName = new Map(providers.map((provider) => [provider.name, provider]));

export function providerNamed(name: string | null): Provider | undefined {
  return name === null ? undefined : byName.get(name);
}

export function schemeOf(provider: Provider, options: Options): Scheme {
  return provider.configure?.(options) ?? provider.scheme;
}

export function optionsOf(provider: Provider): OptionTable {
  return { ...provider.options, ...(provider.scheme.window && { tolerance_s: toleranceOption }) };
}
