/** No statement of the relay's should take this long, so one that does is given up. */
export const STATEMENT_TIMEOUT_MS = 30_000;

export interface QueryResult {
  columns: { name: string; dataTypeID: number }[];
  rows: unknown[][];
}

/** One statement a call and no session state: the most that Neon's HTTP mode or a pooler allows. */
export interface Driver {
  /** Resolves once the statement has committed, and rejects only with a `DatabaseError`. */
  query(text: string, params?: unknown[]): Promise<QueryResult>;
}

/** `text` leaves parameters and results as Postgres writes them, for passing on to another driver. */
export type ValueFormat = "parsed" | "text";

/** A driver that holds connections or files of its own. */
export interface LocalDriver extends Driver {
  query(text: string, params?: unknown[], values?: ValueFormat): Promise<QueryResult>;
  close(): Promise<void>;
}

export interface Database extends Driver {
  /** The time that statements go by. Null, as in production, means the database's own. */
  now(): Date | null;
}

export function createDatabase(driver: Driver, controlledNowMs?: () => number): Database {
  return {
    query: (text, params) => driver.query(text, params),
    now: () => (controlledNowMs ? new Date(controlledNowMs()) : null),
  };
}

/** Holds what a driver said and no parameter, so it is safe to log. */
export class DatabaseError extends Error {
  override name = "DatabaseError";
  /** A SQLSTATE where the server answered, else the system's code, else empty. */
  readonly code: string;

  constructor(message: string, code = "") {
    super(message);
    this.code = code;
  }

  static from(cause: unknown): DatabaseError {
    const { message, code } = cause as { message?: string; code?: unknown };
    const codeText = typeof code === "string" ? code : "";
    return new DatabaseError(message || codeText || "the database failed", codeText);
  }

  /** The server refused these values (data, constraint, deadlock, size); others may still succeed. */
  get causedByData(): boolean {
    return /^(22|23|40|54)[0-9A-Z]{3}$/.test(this.code);
  }
}

/** The process serves while a slow migration runs. That is part of an upgrade, so it is not logged as a fault. */
export class MigratingError extends DatabaseError {
  constructor() {
    super("the database is being migrated");
  }
}

export const isMigrating = (error: unknown) => databaseErrorIn(error) instanceof MigratingError;

/** drizzle wraps a driver's error in one whose message holds every parameter. */
export function databaseErrorIn(error: unknown): DatabaseError | null {
  if (error instanceof DatabaseError) return error;
  return error instanceof Error && error.cause instanceof DatabaseError ? error.cause : null;
}
