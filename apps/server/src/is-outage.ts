import type { DatabaseError } from "@anyhook/db";

const NETWORK_CODE = /^(ECONN|EHOST|ENET|ENOTFOUND|EAI_|ETIMEDOUT|EPIPE)/;
const SQLSTATE = /^(\d[0-9A-Z]|F0|HV|P0|XX)[0-9A-Z]{3}$/;
/** A failed connection, a lack of resources, a shutdown, or Neon's proxy, which gives all its own errors as XX000. */
const PASSING_SQLSTATE = /^(08|53|57|XX000)/;

/** Faults that only their words give away: they come with no code, or with one that outages share. */
const WRONG_SETTING = [
  /authentication failed|SASL|no such (database|user)/i,
  // Neon's proxy
  /connection is insecure|endpoint ID is not specified|is not allowed to connect/i,
  /certificate|does not support SSL|wrong version number|protocol version|unsupported protocol|handshake failure/i,
  // A file that the URL names cannot be read, or does not hold a key.
  /^E[A-Z]+: |PEM routines|DECODER routines|key values mismatch/,
];

/** Whether waiting could help a relay that is starting. If not, it stops and says why, instead of spooling for ever. */
export function isOutage({ code, message }: DatabaseError): boolean {
  // First, since these messages hold the host's name, which can be any word.
  if (NETWORK_CODE.test(code)) return true;
  if (WRONG_SETTING.some((words) => words.test(message))) return false;
  return !SQLSTATE.test(code) || PASSING_SQLSTATE.test(code);
}
