import { ProviderError } from "../connect/provider-api.ts";
import { RelayError } from "../errors.ts";

/** Why a round cannot go on. */
export interface Trouble {
  /** It is stored unsealed, so it has none of the provider's own words. */
  error: string;
  /** It lasts until the owner does something. */
  isBroken?: true;
  /** Set where nothing has failed, and the round goes on after this long. */
  pauseMs?: number;
}

/** Throws what is no fault of the provider's or the account's. */
export function troubleOf(fault: unknown, title: string): Trouble {
  if (fault instanceof RelayError)
    return { error: `Missing events cannot be stored. ${fault.message}`, isBroken: true };
  if (!(fault instanceof ProviderError)) throw fault;
  const mend = (cause: string): Trouble => ({ error: `${cause} Connect again to mend it.`, isBroken: true });
  switch (fault.reason) {
    case "slow_down":
      return { error: `Waiting for ${title}'s rate limit.`, pauseMs: fault.waitMs };
    case "not_allowed":
      return mend(`${title} refuses the key. It has been revoked, has expired or lacks a permission.`);
    case "not_found":
      return mend(`The webhook at ${title} has been deleted, or the key can no longer see it.`);
    case "refused":
      return mend(`${title}'s log cannot be read: the request was refused, or led to another address.`);
    default:
      return { error: `${title} could not be reached, or its answer could not be read.` };
  }
}
