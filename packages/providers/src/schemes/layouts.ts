/** Each may cost a public-key operation per secret. */
export const MAX_SIGNATURES_PER_HEADER = 16;

/** How a signature header is written. */
export interface Layout {
  example: string;
  read(value: string): { signatures: string[]; timestamp?: string | undefined };
  /** `signatures` has one for each secret, the likeliest first. */
  write(signatures: readonly string[], timestamp: string): string;
}

export function prefixed(prefix: string): Layout {
  return {
    example: `${prefix}<signature>`,
    read: (value) => ({ signatures: value.startsWith(prefix) ? [value.slice(prefix.length)] : [] }),
    write: ([signature]) => `${prefix}${signature}`,
  };
}

/** One signature for each live secret, each after `prefix`. Entries with another prefix are ignored. */
export function list(prefix: string, separator = ","): Layout {
  return {
    example: `${prefix}<signature>${separator}…`,
    read: (value) => ({ signatures: after(prefix, entriesOf(value, separator)) }),
    write: (signatures) => signatures.map((signature) => prefix + signature).join(separator),
  };
}

/** A space also divides entries, as between the two sets that Persona sends during a rotation. */
export function entriesOf(value: string, separator: string): string[] {
  return value
    .split(separator.trim() || " ", MAX_SIGNATURES_PER_HEADER + 1)
    .flatMap((entry) => entry.trim().split(" ", 2));
}

function after(prefix: string, entries: string[]): string[] {
  return entries.filter((entry) => entry.startsWith(prefix)).map((entry) => entry.slice(prefix.length));
}

interface PairsSpec {
  time: string;
  signature: string;
  separator?: string;
  /** Whether the provider itself sends one signature for each live secret. */
  repeats?: true;
}

/** `t=1700000000,v1=…`. Pairs with other names are ignored. */
export function pairs({ time, signature, separator = ",", repeats }: PairsSpec): Layout {
  return {
    example: `${time}=<timestamp>${separator}${signature}=<signature>`,
    read(value) {
      const entries = entriesOf(value, separator);
      return { signatures: after(`${signature}=`, entries), timestamp: after(`${time}=`, entries)[0] };
    },
    write(signatures, timestamp) {
      // The likeliest goes last, because Paddle's SDK reads no other.
      const written = repeats ? signatures.toReversed() : signatures.slice(0, 1);
      return [`${time}=${timestamp}`, ...written.map((value) => `${signature}=${value}`)].join(separator);
    },
  };
}
