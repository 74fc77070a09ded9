import { LRUCache } from "lru-cache";
import type { Keyring } from "../sealing/keyring.ts";
import {
  type AttemptDetail,
  type AttemptPlace,
  attemptRecord,
  attemptRowId,
  sharesItsPlace,
} from "../sealing/records.ts";

/** A handler's usual answer is short. */
const REMEMBERED = { destinations: 1000, responseChars: 200 };

const latestByKeyring = new WeakMap<Keyring, LRUCache<string, { detail: AttemptDetail; sealed: Uint8Array }>>();

/** Most handlers give every event the same answer, and sealing it anew each time costs a twentieth of the relay's work. */
export function sealAttempt(
  keyring: Keyring,
  tenantId: string,
  attempt: AttemptPlace,
  detail: AttemptDetail,
): Uint8Array {
  const { url, responseBody, error, trace } = detail;
  const seal = (fields: object) =>
    attemptRecord.seal(keyring, tenantId, attemptRowId(attempt), fields as AttemptDetail);
  const isUsual = !error && !trace && responseBody !== null && responseBody.length <= REMEMBERED.responseChars;
  if (!isUsual || !sharesItsPlace(attempt)) return seal(detail);

  const latest = latestByKeyring.get(keyring) ?? new LRUCache({ max: REMEMBERED.destinations });
  latestByKeyring.set(keyring, latest);
  const known = latest.get(attempt.destinationId);
  if (known?.detail.url === url && known.detail.responseBody === responseBody) return known.sealed;
  // A copy, since a small buffer would keep its whole pool in memory.
  const sealed = new Uint8Array(seal({ url, responseBody: responseBody || undefined }));
  latest.set(attempt.destinationId, { detail, sealed });
  return sealed;
}
