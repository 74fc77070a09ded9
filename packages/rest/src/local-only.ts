import { isLoopbackHost, RelayError } from "@anyhook/core";

const FORWARDING_HEADER = /^(forwarded|via|x-forwarded-.*|x-real-ip|cf-connecting-ip|true-client-ip)$/;

function foreignSign(headers: Headers): string | null {
  const own = URL.parse(`http://${headers.get("host")}`);
  if (!own || !isLoopbackHost(own.hostname)) return "its Host is not local";
  const forwarding = [...headers.keys()].find((name) => FORWARDING_HEADER.test(name));
  if (forwarding) return `it came through a proxy (${forwarding})`;

  // Another port is another program, even on this machine.
  const origin = headers.has("origin") ? URL.parse(headers.get("origin") ?? "") : own;
  return origin && isLoopbackHost(origin.hostname) && origin.port === own.port ? null : "it has a foreign Origin";
}

/** Keeps a tunnel, a proxy or a web page from exposing a relay that was started for one machine. */
export function refuseUnlessLocal(headers: Headers): void {
  const sign = foreignSign(headers);
  if (!sign) return;
  throw new RelayError(
    "local_only",
    `ANYHOOK_PUBLIC_URL is not set, so this relay answers only its own machine, and ${sign}.`,
    "Set ANYHOOK_PUBLIC_URL to the address that people reach the relay at.",
  );
}
