// A JavaScript number holds about 16 digits, and many ids have 19. A script gets each such number as a stand-in: the
// nearest number that no other in the body has. Wherever a stand-in then appears in the result, its digits are put back.

/** No shorter spelling serves as a stand-in, so that none is an ordinary number such as 100. */
const LONG_CHARS = 16;
const MAY_HAVE_LONG_NUMBER = /(?:^|[:,[])\s*-?(?:[\d.]{16}|[\d.]+[eE]\+?\d{3})/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/g;
/** As JavaScript spells them. */
const NUMBER = /\d+(?:\.\d+)?(?:e[+-]\d+)?/g;
/** For a number that is too large to be a finite one. */
const HUGE = 1e308;
/** Enough to spell any JavaScript number. */
const DOUBLE_DIGITS = 17;
/** What `toPrecision` allows. */
const MOST_PRECISION = 100;

const float = new Float64Array(1);
const bits = new BigUint64Array(float.buffer);

function nextNumber(value: number): number {
  float[0] = value;
  bits[0] = (bits[0] as bigint) + 1n;
  return float[0];
}

/** `BigInt` and `toFixed` give a large number's exact digits, where its usual spelling ends in zeros. */
const spellingsOf = (value: number) => (value > 2 ** 53 ? [`${value}`, `${BigInt(value)}`] : [`${value}`]);

/** True of 1.50, and of 0.10000000000000001, which is how some languages write 0.1. Not of 1.000000000000000001. */
function isSpellingOf(written: string, value: number): boolean {
  if (Number(written) !== value) return false;
  const digitsOf = (text: string) => text.replace(/e.*|\./gi, "").replace(/^0+/, "");
  const digits = digitsOf(written).replace(/(?<=[1-9])0+$/, "");
  if (digits.length <= DOUBLE_DIGITS) return true;
  return digits.length <= MOST_PRECISION && digits === digitsOf(value.toPrecision(digits.length));
}

/** The stand-ins of one run: for the body, and for any JSON that the script parses itself. */
export class StandIns {
  readonly #input: object;
  #inInput: Set<string> | undefined;
  readonly #standIns = new Map<string, string>();
  readonly #originals = new Map<string, string>();
  /** Of the stand-ins, longest first. */
  #lengths: number[] = [];
  /** Ids that count up round to the same numbers, and each search would otherwise pass all the earlier stand-ins. */
  readonly #lastGivenFor = new Map<number, number>();

  /** `input` is all that the script is given. The numbers in its text must stay as they are. */
  constructor(input: object) {
    this.#input = input;
  }

  /** `json` must be valid. */
  readonly putInto = (json: string): string => {
    if (!MAY_HAVE_LONG_NUMBER.test(json)) return json;
    return json.replace(STRING_OR_NUMBER, (token) => {
      if (token.startsWith('"') || (token.length < LONG_CHARS && Number(token) <= HUGE)) return token;
      if (!this.#standIns.has(token)) this.#standIns.set(token, this.#standInFor(token));
      return this.#standIns.get(token) as string;
    });
  };

  /** Puts the digits back, in JSON or in any other text. */
  readonly restore = (text: string): string => {
    if (this.#originals.size === 0) return text;
    return text.replace(NUMBER, (number) =>
      number.length < LONG_CHARS || this.#isInInput(number) ? number : this.#restoreWithin(number),
    );
  };

  #isInInput(number: string): boolean {
    this.#inInput ??= new Set(
      JSON.stringify(this.#input)
        .match(NUMBER)
        ?.filter(({ length }) => length >= LONG_CHARS),
    );
    return this.#inInput.has(number);
  }

  #standInFor(written: string): string {
    const nearest = Math.min(Number(written), HUGE);
    const isShortFraction = !/^\d+$/.test(written) && `${nearest}`.length < LONG_CHARS;
    if (`${Number(written)}` === written || (isShortFraction && isSpellingOf(written, nearest))) return written;
    const isFree = (spelling: string) =>
      spelling.length >= LONG_CHARS &&
      !this.#originals.has(spelling) &&
      (spelling === written || !this.#isInInput(spelling));
    let value = this.#lastGivenFor.get(nearest) ?? nearest;
    while (!spellingsOf(value).every(isFree)) value = nextNumber(value);
    this.#lastGivenFor.set(nearest, value);
    for (const spelling of spellingsOf(value)) {
      this.#originals.set(spelling, written);
      if (!this.#lengths.includes(spelling.length))
        this.#lengths = [...this.#lengths, spelling.length].sort((a, b) => b - a);
    }
    return `${value}`;
  }

  /** Digits beside a stand-in, as in `%20` or `v1.` before it, make it part of a longer number. */
  #restoreWithin(number: string): string {
    let restored = "";
    for (let at = 0; at < number.length; ) {
      const found = this.#lengths
        .map((length) => number.slice(at, at + length))
        .find((part) => this.#originals.has(part));
      restored += found ? this.#originals.get(found) : number[at];
      at += found?.length ?? 1;
    }
    return restored;
  }
}
