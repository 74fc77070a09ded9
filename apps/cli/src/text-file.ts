import { readFileSync } from "node:fs";
import { usageError } from "./failure.ts";

/** `noun` is what the errors call it. Windows PowerShell saves text as UTF-16, and says so in the first two bytes. */
export function readTextFile(path: string, noun: string): string {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw usageError(`The ${noun} ${path} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
  try {
    return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8", { fatal: true }).decode(
      bytes,
    );
  } catch {
    throw usageError(`The ${noun} ${path} is not UTF-8 text. Save it as that.`);
  }
}
