import { type AppConfig, parseAddress, parseAddressRange } from "@anyhook/core";
import { z } from "@hono/zod-openapi";
import { isPath, requestKey } from "./destination-options.ts";

const MAX_REPLY_CHARS = 4096;
const MAX_ALLOWED_ADDRESSES = 200;
const REPLY_TYPE = /^(application\/(json|xml)|text\/(plain|xml))(; ?charset=utf-8)?$/i;

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

const reply = z
  .strictObject({
    status: z.int().min(200).max(299).default(200),
    content_type: z
      .string()
      .trim()
      .regex(REPLY_TYPE, "must be application/json, application/xml, text/xml or text/plain")
      .default("text/plain"),
    body: z.string().max(MAX_REPLY_CHARS).default(""),
  })
  .superRefine(({ status, content_type, body }, context) => {
    const refuse = (message: string) => context.addIssue({ code: "custom", path: ["body"], message });
    if (body && (status === 204 || status === 205)) refuse(`must be empty with the status ${status}`);
    else if (body && /json/i.test(content_type) && !isJson(body)) refuse("must be JSON, as its content_type says");
  });

/** Refuses the spellings that would be read as another range, such as `10/8`, or would never match, such as IPv4 in IPv6. */
function isRange(text: string): boolean {
  const address = parseAddress(text.replace(/\/\d+$/, ""));
  return address !== null && address.kind() === parseAddressRange(text)?.[0].kind();
}

const SPLIT_ADVICE = "must be true, false, or the dotted path of a list, such as data.events, with no $, * or brackets";

/** A form or a command line gives `true` as text, which would otherwise be taken for a path. */
const split = z
  .union([z.boolean(), z.string().trim()], SPLIT_ADVICE)
  .refine((given) => typeof given === "boolean" || (isPath(given) && !/^header:/i.test(given)), SPLIT_ADVICE)
  .transform((given) => (/^(true|false)$/i.test(`${given}`) ? /^true$/i.test(`${given}`) : given));

/** The options of an app for a sender that no provider describes. Null unsets each. */
export const senderOptions = z.object({
  dedupe_key: requestKey
    .nullable()
    .optional()
    .meta({ description: "A dotted path or header:<name> that identifies an event, in place of the provider's id." }),
  split: split.nullable().optional().meta({
    description: "Makes an event of each item of a batch: true for the provider's list or an array, or a dotted path.",
  }),
  reply: reply
    .nullable()
    .optional()
    .meta({ description: "Acknowledges each event, in place of the provider's reply." }),
  allowed_addresses: z
    .array(z.string().trim().refine(isRange, "must be an IP address or a CIDR range, such as 192.0.2.0/24"))
    .max(MAX_ALLOWED_ADDRESSES)
    .nullable()
    .optional()
    .meta({ description: "Other senders are refused, and kept as rejected. An empty list allows any." }),
});

export function withSenderOptions(config: AppConfig, changes: z.output<typeof senderOptions>): AppConfig {
  const { dedupe_key: key, split: list, reply: own, allowed_addresses: addresses } = changes;
  return {
    ...config,
    ...(key !== undefined && { dedupeKey: key ?? undefined }),
    ...(list !== undefined && { split: list || undefined }),
    ...(own !== undefined && {
      reply: own ? { status: own.status, contentType: own.content_type, body: own.body } : undefined,
    }),
    ...(addresses !== undefined && { allowedAddresses: addresses?.length ? addresses : undefined }),
  };
}

export const senderOptionsView = z.object({
  dedupeKey: z.string().nullable(),
  split: z.union([z.literal(true), z.string()]).nullable(),
  reply: z.object({ status: z.int(), content_type: z.string(), body: z.string() }).nullable(),
  allowedAddresses: z.array(z.string()).nullable(),
});

export function showSenderOptions({
  dedupeKey,
  split: list,
  reply: own,
  allowedAddresses,
}: AppConfig): z.input<typeof senderOptionsView> {
  return {
    dedupeKey: dedupeKey ?? null,
    split: list ?? null,
    reply: own ? { status: own.status, content_type: own.contentType, body: own.body } : null,
    allowedAddresses: allowedAddresses ?? null,
  };
}
