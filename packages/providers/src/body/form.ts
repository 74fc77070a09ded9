import { Buffer } from "node:buffer";
import { hexDigit } from "./json-scan.ts";

/** A form with more is not read at all, so that no field can hide behind the limit. Real ones have dozens. */
export const MAX_FORM_FIELDS = 10_000;
/** Room for a part's headers, with a long file name. */
const MAX_PART_HEAD_BYTES = 2048;

type Fields = [name: string, value: Buffer][];

/** The fields of a form. A value is decoded only when it is asked for, and files are left out. */
export class Form {
  readonly isMultipart: boolean;
  readonly #fields: Fields;
  readonly #texts = new Map<string, string | undefined>();

  constructor(fields: Fields, isMultipart: boolean) {
    this.#fields = fields;
    this.isMultipart = isMultipart;
  }

  get size(): number {
    return this.#fields.length;
  }

  /** The first value with this name. */
  get(name: string): string | undefined {
    if (!this.#texts.has(name)) this.#texts.set(name, this.bytes(name)?.toString());
    return this.#texts.get(name);
  }

  bytes(name: string): Buffer | undefined {
    const value = this.#fields.find((field) => field[0] === name)?.[1];
    return value && this.#decode(value);
  }

  *[Symbol.iterator](): Generator<[string, string]> {
    for (const [name, value] of this.#fields) yield [name, this.#decode(value).toString()];
  }

  #decode(value: Buffer): Buffer {
    return this.isMultipart ? value : percentDecode(value);
  }
}

/** Undefined unless the content type is a form's and the body can be read as one. */
export function readForm(contentType: string, body: Buffer): Form | undefined {
  if (/^application\/x-www-form-urlencoded\s*(;|$)/i.test(contentType)) return urlEncodedForm(body);
  const boundary = /^multipart\/form-data\s*;.*?\bboundary=(?:"([^"]{1,70})"|([^\s;"]{1,70}))/i.exec(contentType);
  return boundary ? multipartForm(body, `--${boundary[1] ?? boundary[2]}`) : undefined;
}

function urlEncodedForm(body: Buffer): Form | undefined {
  const fields: Fields = [];
  for (let start = 0, count = 0; start < body.length; count++) {
    if (count === MAX_FORM_FIELDS) return undefined;
    const field = body.subarray(start, indexOrEnd(body, "&", start));
    const equals = indexOrEnd(field, "=", 0);
    if (field.length > 0)
      fields.push([percentDecode(field.subarray(0, equals)).toString(), field.subarray(equals + 1)]);
    start += field.length + 1;
  }
  return new Form(fields, false);
}

function indexOrEnd(bytes: Buffer, character: string, from: number): number {
  const at = bytes.indexOf(character.charCodeAt(0), from);
  return at === -1 ? bytes.length : at;
}

/** As `URLSearchParams` does it: a `+` is a space, and a `%` without two hexadecimal digits stays. */
function percentDecode(encoded: Buffer): Buffer {
  const decoded = Buffer.allocUnsafe(encoded.length);
  let length = 0;
  for (let at = 0; at < encoded.length; at++) {
    const byte = encoded[at] as number;
    const escaped = byte === 0x25 ? (hexDigit(encoded[at + 1]) << 4) | hexDigit(encoded[at + 2]) : -1;
    if (escaped >= 0) at += 2;
    decoded[length++] = escaped >= 0 ? escaped : byte === 0x2b ? 0x20 : byte;
  }
  return decoded.subarray(0, length);
}

function multipartForm(body: Buffer, delimiter: string): Form | undefined {
  const fields: Fields = [];
  const nextDelimiter = Buffer.from(`\r\n${delimiter}`);
  let at = body.indexOf(delimiter);
  for (let count = 0; at !== -1 && count <= MAX_FORM_FIELDS; count++) {
    const start = at + delimiter.length;
    if (body.toString("latin1", start, start + 2) === "--") return new Form(fields, true);
    const end = body.indexOf(nextDelimiter, start);
    if (end === -1) break;
    const part = body.subarray(start, end);
    const headEnd = part.subarray(0, MAX_PART_HEAD_BYTES).indexOf("\r\n\r\n");
    const name = headEnd === -1 ? undefined : fieldNameIn(part.toString("utf8", 0, headEnd));
    if (name !== undefined) fields.push([name, part.subarray(headEnd + 4)]);
    at = end + 2;
  }
  return undefined;
}

/** Undefined for a file. */
function fieldNameIn(head: string): string | undefined {
  const disposition = /\r\ncontent-disposition:([^\r]*)/i.exec(head)?.[1] ?? "";
  const name = /;\s*name=(?:"([^"]*)"|([^\s;]+))/i.exec(disposition);
  return /;\s*filename\*?=/i.test(disposition) ? undefined : (name?.[1] ?? name?.[2]);
}
