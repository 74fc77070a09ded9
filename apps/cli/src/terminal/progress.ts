import { safeText } from "./safe-text.ts";

const PROGRESS_BAR_CHARS = 24;

const CLEAR_LINE = "\r\x1b[K";
let isShown = false;

/** Redraws one line on standard error. A log or a pipe gets nothing. */
export function showStatus(line: string): void {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return;
  // A line that wraps cannot be redrawn.
  process.stderr.write(CLEAR_LINE + safeText(line).slice(0, (process.stderr.columns || 80) - 1));
  isShown = true;
}

export function showProgress(done: number, total: number, label: string): void {
  const filled = Math.floor(Math.min(done / total, 1) * PROGRESS_BAR_CHARS);
  showStatus(`${"█".repeat(filled).padEnd(PROGRESS_BAR_CHARS, "░")} ${done}/${total} ${label}`);
}

export function clearProgress(): void {
  if (isShown) process.stderr.write(CLEAR_LINE);
  isShown = false;
}
