import { readFileSync } from "node:fs";
import { Option } from "commander";
import { usageError } from "./failure.ts";

/** Windows PowerShell saves text as UTF-16, and says so in the first two bytes. */
export function readScriptFile(path: string): string {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw usageError(`The script ${path} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
  try {
    return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8", { fatal: true }).decode(
      bytes,
    );
  } catch {
    throw usageError(`The script ${path} is not UTF-8 text. Save it as that.`);
  }
}

/** A name alone takes its value from the shell, which keeps a secret out of the command's history. */
function addVariable(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [name = "", ...rest] = text.split("=");
  const value = rest.length > 0 ? rest.join("=") : process.env[name];
  if (!name || value === undefined) throw usageError(`--env ${name} needs a value. Write NAME=value, or export NAME.`);
  return { ...earlier, [name]: value };
}

export const envOption = () =>
  new Option("--env <NAME[=value]>", "a variable for the script; may be repeated").argParser(addVariable);
