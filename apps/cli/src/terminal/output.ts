import { styleText } from "node:util";
import stringWidth from "string-width";
import { clearProgress } from "./progress.ts";
import { safeJson, safeText } from "./safe-text.ts";

type Style = "bold" | "dim" | "green" | "yellow" | "red";

/** A piece of a line. Everything is made safe as it is printed, so a command never escapes anything itself. */
export type Cell = string | { text: string; style: Style };

export const styled = (style: Style, text: string): Cell => ({ text, style });

const STATUS_STYLES: Record<string, Style> = { success: "green", failed: "red", rejected: "red", pull_failed: "red" };
export const statusCell = (status: string) => styled(STATUS_STYLES[status] ?? "yellow", status);

export const countOf = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

const textOf = (cell: Cell) => safeText(typeof cell === "string" ? cell : cell.text);

function writeLine(stream: NodeJS.WriteStream, cells: Cell[]): void {
  // hasColors heeds NO_COLOR and TERM=dumb.
  const inColour = stream.isTTY && stream.hasColors();
  const shown = (cell: Cell) =>
    inColour && typeof cell !== "string" ? styleText(cell.style, textOf(cell)) : textOf(cell);
  clearProgress();
  stream.write(`${cells.map(shown).join("")}\n`);
}

/** One line of a command's result, on standard output. */
export const print = (...cells: Cell[]) => writeLine(process.stdout, cells);

/** One line of commentary, on standard error, where it stays out of a pipe. */
export const note = (...cells: Cell[]) => writeLine(process.stderr, cells);

/** One value on one line. Resolves once it is written, so a long stream keeps pace with its reader. */
export function printJson(value: unknown): Promise<void> {
  clearProgress();
  return new Promise((resolve) => process.stdout.write(`${safeJson(value)}\n`, () => resolve()));
}

export function printTable(rows: Cell[][], headings?: string[]): void {
  const all = headings ? [headings.map((heading) => styled("bold", heading)), ...rows] : rows;
  const widthOf = (cell: Cell) => stringWidth(textOf(cell));
  const widths: number[] = [];
  for (const row of all) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
  }
  for (const row of all) {
    const gapAfter = (cell: Cell, column: number) =>
      column === row.length - 1 ? "" : " ".repeat((widths[column] ?? 0) - widthOf(cell) + 2);
    print(...row.flatMap((cell, column) => [cell, gapAfter(cell, column)]));
  }
}

/** A reader such as `head` that has seen enough is no failure. A full disk is. */
export function exitWhenOutputFails(): void {
  process.stdout.on("error", ({ code }: NodeJS.ErrnoException) => {
    if (code === "EPIPE") process.exit(0);
    note(`anyhook: The output cannot be written (${code}), so it is incomplete. Send it somewhere with room.`);
    process.exit(1);
  });
  process.stderr.on("error", () => {});
}
