import ipaddr from "ipaddr.js";

export type Address = ipaddr.IPv4 | ipaddr.IPv6;
export type AddressRange = [Address, number];

/** Takes a URL's brackets off, and gives an IPv4 address as such even where it is written as IPv6. */
export function parseAddress(text: string): Address | null {
  const bare = text.replace(/^\[(.*)\]$/, "$1");
  return ipaddr.IPv4.isValidFourPartDecimal(bare) || ipaddr.IPv6.isValid(bare) ? ipaddr.process(bare) : null;
}

export function parseAddressRange(text: string): AddressRange | null {
  const address = parseAddress(text);
  if (address) return [address, address.toByteArray().length * 8];
  return ipaddr.isValidCIDR(text) ? ipaddr.parseCIDR(text) : null;
}

export function isLoopbackHost(host: string): boolean {
  return /(^|\.)localhost\.?$/i.test(host) || parseAddress(host)?.range() === "loopback";
}

/** The IPv4 address that a NAT64 or 6to4 address leads to; otherwise the address itself. */
export function finalAddress(address: Address): Address {
  const bytes = address.toByteArray();
  if (address.range() === "rfc6052") return new ipaddr.IPv4(bytes.slice(12));
  return address.range() === "6to4" ? new ipaddr.IPv4(bytes.slice(2, 6)) : address;
}

export const isWithin = (address: Address, ranges: readonly AddressRange[]) =>
  ranges.some(([base, bits]) => base.kind() === address.kind() && address.match(base, bits));

/** Who made a request: the peer or, where that is a trusted proxy, the nearest address in `X-Forwarded-For` that is not one. */
export function senderOf(peer: string, forwardedFor: string | undefined, trusted: AddressRange[]): string {
  if (!forwardedFor || trusted.length === 0) return peer;
  let client = parseAddress(peer);
  for (const hop of forwardedFor.split(",").reverse()) {
    if (!client || !isWithin(client, trusted)) break;
    // Some proxies add the port.
    const next = parseAddress(hop.trim().replace(/^([\d.]+|\[.*\]):\d+$/, "$1"));
    if (!next) break;
    client = next;
  }
  return client?.toString() ?? peer;
}

/** As `senderOf`, for counting requests: an IPv6 client is known by its /64, all of which it can use. */
export function clientOf(peer: string, forwardedFor: string | undefined, trusted: AddressRange[]): string {
  return (
    parseAddress(senderOf(peer, forwardedFor, trusted))
      ?.toByteArray()
      .slice(0, 8)
      .join(".") ?? peer
  );
}
