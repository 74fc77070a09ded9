import { createHash } from "node:crypto";
import type { Message } from "./message.ts";

/** Where a provider puts an event's type or id. */
export interface Field {
  description: string;
  /** The parts of the request it is read from, named as a scheme names the parts that it signs. */
  parts: readonly string[];
  read(message: Message): string | undefined;
}

export function header(name: string): Field {
  return { description: `header \`${name}\``, parts: [name], read: (message) => message.header(name) };
}

/** A string in the JSON body. */
export function body(path: string): Field {
  return { description: `body \`${path}\``, parts: ["body"], read: (message) => message.string(path) };
}

/** A string or number in the JSON body, with every digit kept. */
export function bodyId(path: string): Field {
  return { ...body(path), read: (message) => message.scalar(path) };
}

export function formField(name: string): Field {
  return {
    description: `form field \`${name}\``,
    parts: ["body"],
    read: (message) => message.form()?.get(name) ?? undefined,
  };
}

export function firstOf(...fields: Field[]): Field {
  return {
    description: fields.map((field) => field.description).join(", else "),
    parts: fields.flatMap((field) => field.parts),
    read(message) {
      for (const field of fields) {
        const value = field.read(message);
        if (value) return value;
      }
      return undefined;
    },
  };
}

/** `main`, then a dot and each qualifier that is present: `issues.opened`. */
export function dotted(main: Field, ...qualifiers: Field[]): Field {
  const fields = [main, ...qualifiers];
  return {
    description: fields.map((field) => field.description).join(" + "),
    parts: fields.flatMap((field) => field.parts),
    read(message) {
      const values = fields.map((field) => field.read(message));
      return values[0] ? values.filter(Boolean).join(".") : undefined;
    },
  };
}

/** The id of a batch: it is a duplicate only if every one of its events is. */
export function everyId(listPath: string, idPath: string): Field {
  return {
    description: `every \`${listPath}[].${idPath}\` together`,
    parts: ["body"],
    read: (message) => batchId(message.itemPaths(listPath).map((item) => message.scalar(`${item}.${idPath}`))),
  };
}

export function batchId(ids: readonly (string | undefined)[]): string | undefined {
  if (ids.length === 0 || !ids.every(Boolean)) return undefined;
  return createHash("sha256").update(JSON.stringify(ids)).digest("hex");
}
