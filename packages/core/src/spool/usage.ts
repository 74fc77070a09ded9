import { parseSpoolName } from "./names.ts";

/** The last part of the spool is handed out in small pieces, so that it lasts for hundreds of accounts. */
const RESERVED_PART = 1 / 8;
const RESERVED_PIECE = 1 / 32;

/** How many bytes are in the spool, and whose they are. */
export interface Usage {
  bytes: number;
  byAccount: Record<string, number>;
}

export const noUsage = (): Usage => ({ bytes: 0, byAccount: {} });

/**
 * An account may hold only as much as it leaves free. So one alone gets half of the spool, a second gets
 * half of the rest, and whoever comes next still finds room.
 */
export function hasRoom(usage: Usage, account: string, bytes: number, maxBytes: number): boolean {
  const freeBytes = maxBytes - usage.bytes - bytes;
  const allowedBytes = freeBytes >= maxBytes * RESERVED_PART ? freeBytes : freeBytes * RESERVED_PIECE;
  return (usage.byAccount[account] ?? 0) + bytes <= allowedBytes;
}

function chargeAccount({ byAccount }: Usage, account: string, bytes: number): void {
  byAccount[account] = Math.max((byAccount[account] ?? 0) + bytes, 0);
}

/** Negative bytes give room back. */
export function charge(usage: Usage, account: string, bytes: number): void {
  usage.bytes = Math.max(usage.bytes + bytes, 0);
  chargeAccount(usage, account, bytes);
}

/** A sign of -1 gives the files' room back. */
export function chargeFiles(usage: Usage, names: string[], sign: 1 | -1 = 1): Usage {
  for (const name of names) {
    const file = parseSpoolName(name);
    usage.bytes = Math.max(usage.bytes + sign * file.bytes, 0);
    for (const { account, bytes } of file.accounts) chargeAccount(usage, account, sign * bytes);
  }
  return usage;
}
