/** Reads `NAME=value` lines, also as they are pasted from a `.env` file. Gives a sentence where it cannot. */
export function readVariables(text: string): Record<string, string> | string {
  const variables = new Map<string, string>();
  for (const [index, written] of text.split("\n").entries()) {
    const line = written.trim();
    if (line === "" || line.startsWith("#")) continue;
    const [, name, value = ""] = /^(?:export\s+)?([^=]*[^=\s])\s*=\s*(.*)$/.exec(line) ?? [];
    if (!name) return `Write line ${index + 1} of the variables as NAME=value.`;
    if (variables.has(name)) return `The variable ${name} is given more than once.`;
    variables.set(name, value.replace(/^(["'])(.*)\1$/, "$2"));
  }
  return Object.fromEntries(variables);
}

export const writeVariables = (env: Record<string, string> = {}) =>
  Object.entries(env)
    .map((variable) => variable.join("="))
    .join("\n");
