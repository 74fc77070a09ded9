/** C0, DEL and C1, which a terminal obeys, and the marks that reorder or break a line. */
const ACTIVE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Text on one line that cannot act on a terminal. */
export const safeText = (text: string) => text.replace(ACTIVE, escaped);

/** The escapes are JSON's own, so this parses back to the same value. */
export const safeJson = (value: unknown) => safeText(JSON.stringify(value));

/** As `safeText`, but line feeds and tabs stay. */
export const safeLines = (text: string) => text.replace(/[^\n\t]+/g, safeText);
