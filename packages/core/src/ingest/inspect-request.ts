import { type Inspection, inspect, type Message } from "@anyhook/providers";
import { type AddressRange, isWithin, parseAddress, parseAddressRange } from "../addresses.ts";
import { sourceConfigOf } from "../provider-input.ts";
import type { Route } from "../routing.ts";

/** Each list is parsed once for as long as its route is cached. */
const parsedRanges = new WeakMap<string[], AddressRange[]>();

const UNKNOWN_ADDRESS = "The app has allowed_addresses, and the sender's address is not known.";
const OTHER_ADDRESS = "The sender's address, ";

/** Which check a stored request failed, from the reason that was kept with it. */
export const checkFailed = (reason: string): "address" | "signature" =>
  reason === UNKNOWN_ADDRESS || reason.startsWith(OTHER_ADDRESS) ? "address" : "signature";

function addressRefusal(allowed: string[], sender = ""): string | undefined {
  const ranges = parsedRanges.get(allowed) ?? allowed.map(parseAddressRange).filter((range) => range !== null);
  parsedRanges.set(allowed, ranges);
  const address = parseAddress(sender);
  if (!address) return UNKNOWN_ADDRESS;
  if (isWithin(address, ranges)) return undefined;
  const advice = address.range() === "unicast" ? "" : " If that is your proxy, list it in ANYHOOK_TRUSTED_PROXIES.";
  return `${OTHER_ADDRESS}${address}, is not in the app's allowed_addresses.${advice}`;
}

/** Judges a request by an app's settings, the same way when it arrives, leaves the spool, or is checked again. */
export function inspectRequest(
  { source, config }: Pick<Route, "source" | "config">,
  message: Message,
  { sender, nowMs, stored }: { sender: string | undefined; nowMs: number; stored?: true },
): Promise<Inspection> {
  return inspect(message, sourceConfigOf(source, config), {
    nowMs,
    fetch: (input, init) => fetch(input, init),
    stored,
    refusal: config.allowedAddresses && addressRefusal(config.allowedAddresses, sender),
  });
}
