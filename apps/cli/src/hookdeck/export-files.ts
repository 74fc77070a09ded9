// Hookdeck's lists of connections and of transformations, as its API (2025-07-01 and 2026-09-01) gives them.
import { Buffer } from "node:buffer";
import { parseExactJson } from "@anyhook/providers";
import { z } from "zod";
import { fieldAt } from "../config/shape.ts";
import { usageError } from "../failure.ts";
import { readTextFile } from "../text-file.ts";

const text = z.string().nullish();
const amount = z.number().nonnegative().nullish();
const auth = { auth_type: text, auth: z.record(z.string(), z.unknown()).nullish() };

const source = z.object({
  id: text,
  name: z.string(),
  type: text,
  authenticated: z.boolean().nullish(),
  disabled_at: text,
  config: z.object({
    ...auth,
    allowed_http_methods: z.array(z.string()).nullish(),
    custom_response: z.object({ content_type: z.enum(["json", "text", "xml"]), body: z.string() }).nullish(),
  }),
});

const destination = z.object({
  id: text,
  name: z.string(),
  type: text,
  disabled_at: text,
  config: z.object({
    ...auth,
    url: text,
    path: text,
    http_method: text,
    path_forwarding_disabled: z.boolean().nullish(),
    rate_limit: amount,
    rate_limit_period: text,
    delivery_policy: z.object({ rate: amount, period: text, groups: z.unknown().optional() }).nullish(),
  }),
});

const transformation = z.object({
  id: text,
  name: text,
  code: z.string(),
  env: z.record(z.string(), z.unknown()).nullish(),
});

/** An export of the older API has no `config`, and would otherwise be read as one without verification. */
const connection = z.object({
  id: text,
  name: text,
  disabled_at: text,
  paused_at: text,
  source: source.extend({ config: source.shape.config.nullish() }).refine(({ type, config }) => type ?? config, {
    path: ["type"],
    message: "required; export with the API version 2025-07-01 or later",
  }),
  destination,
  rules: z.array(z.looseObject({ type: z.string() })).nullish(),
});

export type Connection = z.output<typeof connection>;
export type Rule = NonNullable<Connection["rules"]>[number];
export type Transformation = z.output<typeof transformation>;

/** What the conversion tells its user. */
export interface Report {
  warn(text: string): void;
  /** A credential from the export, or else the mask, which becomes a variable. */
  secret(value: unknown): string;
}

function jsonOf(name: string): unknown {
  const bytes = Buffer.from(readTextFile(name, "file"));
  try {
    return parseExactJson(bytes);
  } catch (error) {
    // A syntax error would quote the file, and so perhaps a secret.
    const problem = error instanceof RangeError ? error.message : "is not one JSON value";
    throw usageError(`${name} ${problem}. Save each page of Hookdeck's answer in a file of its own.`);
  }
}

/** Each file is a page of either list, or the items alone. An item that comes again replaces the one before. */
export function readExport(names: string[]) {
  const connections = new Map<unknown, Connection>();
  const transformations: Transformation[] = [];
  let isCutShort = false;

  for (const name of names) {
    const page: { models?: unknown; pagination?: { next?: unknown } } = Object(jsonOf(name));
    for (const [index, item] of [page.models ?? page].flat().entries()) {
      const isScript = "code" in Object(item);
      const { data, error } = (isScript ? transformation : connection).safeParse(item);
      if (error) {
        const [{ path, message }] = error.issues as [z.core.$ZodIssue];
        const place = `item ${index + 1}${path.length > 0 ? `, ${fieldAt(path as string[])}` : ""}`;
        throw usageError(`${name} is not Hookdeck's list of connections or of transformations (${place}: ${message}).`);
      }
      if ("code" in data) transformations.push(data);
      else {
        connections.set(data.id ?? data, data);
        isCutShort = Boolean(page.pagination?.next);
      }
    }
  }
  if (connections.size === 0) throw usageError(`${names[0]} holds no connection.`);
  return { connections: [...connections.values()], transformations, isCutShort };
}
