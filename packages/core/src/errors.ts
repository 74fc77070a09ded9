import { databaseErrorIn, isMigrating } from "@anyhook/db";
import { faultOf, type Log } from "./log.ts";
import { countOverload, type Overload } from "./overload.ts";

/** Short, since what causes a 503 is usually over in seconds. */
const UNAVAILABLE_RETRY_AFTER_S = 5;

/** Every error code that the relay answers with, and its status. */
export const ERROR_STATUS = {
  invalid_request: 400,
  provider_refused: 400,
  unauthorized: 401,
  forbidden: 403,
  read_only_key: 403,
  signup_closed: 403,
  local_only: 403,
  foreign_origin: 403,
  plan_limit: 403,
  account_suspended: 403,
  not_found: 404,
  method_not_allowed: 405,
  conflict: 409,
  slug_taken: 409,
  no_destination: 409,
  event_rejected: 409,
  claim_used: 409,
  claim_expired: 410,
  body_too_large: 413,
  rate_limited: 429,
  quota_exceeded: 429,
  internal_error: 500,
  provider_unavailable: 502,
  unavailable: 503,
  loop_detected: 508,
} as const;
export type ErrorCode = keyof typeof ERROR_STATUS;

/** An answer to HTTP, in a form that each host can send in its own way. */
export interface Answer {
  status: number;
  headers: Record<string, string>;
  body: string;
}

/** A refusal that is meant for the caller to read. */
export class RelayError extends Error {
  readonly code: ErrorCode;
  readonly fix: string | undefined;
  readonly headers: Record<string, string>;
  /** Set where the request was refused only because a bound was reached. */
  overload?: Overload;

  constructor(code: ErrorCode, detail: string, fix?: string, headers: Record<string, string> = {}) {
    super(detail);
    this.code = code;
    this.fix = fix;
    this.headers = headers;
  }

  toAnswer(): Answer {
    return {
      status: ERROR_STATUS[this.code],
      headers: { "content-type": "application/json", ...this.headers },
      body: JSON.stringify({ error: this.code, detail: this.message, fix: this.fix }),
    };
  }
}

export function unavailable(detail: string): RelayError {
  return new RelayError("unavailable", detail, "Try again shortly.", { "retry-after": `${UNAVAILABLE_RETRY_AFTER_S}` });
}

export const beingMigrated = () => unavailable("The relay's database is being migrated.");

/** A 503 because a bound was reached. `refusalFor` counts and logs it. */
export function overloaded(overload: Overload, detail: string): RelayError {
  return Object.assign(unavailable(detail), { overload });
}

/** The refusal for any error. It logs those that are the relay's own fault, and counts those for overload. */
export function refusalFor(error: unknown, log: Log): RelayError {
  if (error instanceof RelayError) {
    if (error.overload) countOverload(log, error.overload);
    return error;
  }
  if (isMigrating(error)) return beingMigrated();
  log.error({ fault: faultOf(error) }, "request failed");
  const database = databaseErrorIn(error);
  // A deadlock passes; a value that Postgres refused does not.
  return database && !/^2[23]/.test(database.code)
    ? unavailable("The relay's database did not answer.")
    : new RelayError("internal_error", "The relay failed to handle this request. Its log has the cause.");
}

export function accountSuspended(): RelayError {
  return new RelayError("account_suspended", "The account is suspended.", "Ask whoever runs this relay.");
}

export function pastLimit(limit: "event_limit" | "storage_limit"): RelayError {
  return limit === "event_limit"
    ? new RelayError(
        "quota_exceeded",
        "This would take the account past twice its plan's events for this month.",
        "Ask for a larger plan.",
      )
    : new RelayError(
        "quota_exceeded",
        "The account has filled its plan's storage.",
        "Delete events, or keep them for fewer days.",
      );
}
