// A JavaScript number holds about 16 digits, and many ids have 19. A script gets each such number as a stand-in: the
// nearest number that no other in the body has. Wherever a stand-in then appears in the result, its digits are put back.

/** No shorter spelling serves as a stand-in, so that none is an ordinary number such as 100. */
const LONG_CHARS = 16;
const MAY_HAVE_LONG_NUMBER = /(?:^|[:,[])\s*-?[\d.]{16}/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/g;
/** As JavaScript spells them. */
const NUMBER = /\d+(?:\.\d+)?(?:e[+-]\d+)?/g;
/** For an integer that is too long to be a finite number. */
const HUGE = 1e308;

const float = new Float64Array(1);
const bits = new BigUint64Array(float.buffer);

function nextNumber(value: number): number {
  float[0] = value;
  bits[0] = (bits[0] as bigint) + 1n;
  return float[0];
}

export interface StandIns {
  /** The JSON with its stand-ins. */
  json: string;
  /** Puts the digits back, in JSON or in any other text. */
  restore(text: string): string;
}

/** `json` must be valid. `alongside` is other text that the script is given, whose numbers must stay as they are. */
export function withStandIns(json: string, alongside = ""): StandIns {
  if (!MAY_HAVE_LONG_NUMBER.test(json)) return { json, restore: (text) => text };
  const taken = new Set(`${json} ${alongside}`.match(NUMBER)?.filter(({ length }) => length >= LONG_CHARS));
  const standIns = new Map<string, string>();
  const originals = new Map<string, string>();
  // Ids that count up round to the same numbers, and each search would otherwise pass all the earlier stand-ins.
  const lastGivenFor = new Map<number, number>();

  function standInFor(written: string): string {
    const nearest = Math.min(Number(written), HUGE);
    if (`${nearest}` === written || (!/^\d+$/.test(written) && `${nearest}`.length < LONG_CHARS)) return written;
    let value = lastGivenFor.get(nearest) ?? nearest;
    while (taken.has(`${value}`) || `${value}`.length < LONG_CHARS) value = nextNumber(value);
    lastGivenFor.set(nearest, value);
    taken.add(`${value}`);
    originals.set(`${value}`, written);
    return `${value}`;
  }

  const replaced = json.replace(STRING_OR_NUMBER, (token) => {
    if (token.length < LONG_CHARS || token.startsWith('"')) return token;
    if (!standIns.has(token)) standIns.set(token, standInFor(token));
    return standIns.get(token) as string;
  });
  return { json: replaced, restore: (text) => text.replace(NUMBER, (token) => originals.get(token) ?? token) };
}
