import { createHash } from "node:crypto";
import type { Message } from "./message.ts";

export const MAX_EVENT_ID_CHARS = 1024;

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
    read: (message) => message.form()?.get(name),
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

/** A field of the whole request, for a batch that says it once for all its items. */
export function ofEnvelope(field: Field): Field {
  // Cut to just over what a type or an id may be, or each of 10,000 items would copy a huge value.
  const read = (item: Message) => field.read(item.envelope)?.slice(0, MAX_EVENT_ID_CHARS + 1);
  return { ...field, description: `the request's ${field.description}`, read };
}

/**
 * An id for a sender that gives none which its signature covers. Only for bodies that tell two events apart, as by a
 * time: equal bodies count as one event.
 */
export const bodyDigest: Field = {
  description: "the whole body",
  parts: ["body"],
  read: (message) => createHash("sha256").update(message.body).digest("hex"),
};

/** As `bodyDigest`, for a JSON body with one value that a retry may change. */
export function bodyDigestWithout(path: string): Field {
  return {
    description: `the whole body, less \`${path}\``,
    parts: ["body"],
    read(message) {
      const [whole, changing] = [message.json()?.bytes(), message.json(path)?.bytes()];
      if (!whole || !changing) return bodyDigest.read(message);
      const start = changing.byteOffset - whole.byteOffset;
      const hash = createHash("sha256").update(whole.subarray(0, start));
      return hash.update(whole.subarray(start + changing.length)).digest("hex");
    },
  };
}

/** One id for several. A batch is a duplicate only if every one of its events is. */
export function batchId(ids: readonly (string | undefined)[]): string | undefined {
  if (ids.length === 0 || !ids.every(Boolean)) return undefined;
  return createHash("sha256").update(JSON.stringify(ids)).digest("hex");
}
