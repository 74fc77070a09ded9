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
      const entries = value.split(separator, MAX_SIGNATURES_PER_HEADER + 1).map((entry) => entry.trim());
      const valuesOf = (name: string) =>
        entries.filter((entry) => entry.startsWith(`${name}=`)).map((entry) => entry.slice(name.length + 1));
      return { signatures: valuesOf(signature), timestamp: valuesOf(time)[0] };
    },
    write(signatures, timestamp) {
      // The likeliest goes last, because Paddle's SDK reads no other.
      const written = repeats ? signatures.toReversed() : signatures.slice(0, 1);
      return [`${time}=${timestamp}`, ...written.map((value) => `${signature}=${value}`)].join(separator);
    },
  };
}
