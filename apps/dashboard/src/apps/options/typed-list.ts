/** Commas and spaces both separate items. An item that holds either is put in double quotes. */
export function readList(text: string): string[] {
  return [...text.matchAll(/"([^"]*)"|[^\s,]+/g)].flatMap(([bare, quoted]) => (quoted ?? bare).trim() || []);
}

export const showList = (items: string[]) => items.map((item) => (/[\s,]/.test(item) ? `"${item}"` : item)).join(", ");
