import { ApiError } from "@anyhook/sdk/client";

export const EXIT = { failed: 1, usage: 2, unreachable: 3 } as const;

/** A failure that is printed as one line: its cause, then its fix. */
export class CommandError extends Error {
  readonly exitCode: number;
  /** Lines that come before it, where it has several causes. */
  readonly details: string[];

  constructor(message: string, exitCode: number = EXIT.failed, details: string[] = []) {
    super(message);
    this.details = details;
    this.exitCode = exitCode;
  }
}

export const usageError = (message: string) => new CommandError(message, EXIT.usage);

/** Whether the relay is away or overloaded, so that the same request may work later. */
export const isPassing = (error: unknown): error is ApiError =>
  error instanceof ApiError && (error.code === "unreachable" || error.status === 429 || Number(error.status) >= 500);

/** The API's own fixes speak of routes and headers, where a command's user has commands and variables. */
const COMMAND_FIXES: Record<string, string> = {
  unreachable: "Start it with `anyhook serve`, or set ANYHOOK_API_BASE to its URL.",
  not_a_relay: "Set ANYHOOK_API_BASE to the relay's public URL.",
  unauthorized: "Set ANYHOOK_API_KEY to a live key, or run `anyhook login` or `anyhook quickstart`.",
  signup_closed: "Set ANYHOOK_API_BASE and ANYHOOK_ADMIN_TOKEN, or ask the operator for a key and run `anyhook login`.",
};

export function asCommandError(error: unknown): CommandError {
  if (error instanceof CommandError) return error;
  if (!(error instanceof ApiError)) {
    return new CommandError(
      `Unexpected failure (${error}). Check that the command and the relay are the same version.`,
    );
  }
  const fix = COMMAND_FIXES[error.code] ?? error.fix?.replace(/GET \/(apps|events|jobs) lists/, "`anyhook $1` lists");
  const exitCode = error.code === "invalid_request" ? EXIT.usage : isPassing(error) ? EXIT.unreachable : EXIT.failed;
  const wait = error.status === 429 && error.retryAfterSeconds && `Try again in ${error.retryAfterSeconds} s.`;
  return new CommandError([error.detail, fix ?? wait].filter(Boolean).join(" "), exitCode);
}
