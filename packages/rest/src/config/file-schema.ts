// The JSON Schema of anyhook.yaml. It is made from the API's own schemas, so a new option needs nothing here.
import { allProviderOptions } from "@anyhook/providers";
import { z } from "@hono/zod-openapi";
import { channelInput } from "../apps/alert-channels.ts";
import { scriptFields } from "../apps/transform.ts";
import { appDefinition, namedDestination } from "./definition.ts";

const TYPES = { string: z.string(), integer: z.int(), boolean: z.boolean() };

function fileSchema() {
  const providerOptions = Object.entries(allProviderOptions()).map(([name, { type = "string" as const }]) => [
    name,
    TYPES[type].optional(),
  ]);
  const transform = z.strictObject({
    file: z.string().optional().meta({ description: "The script's path from this file's folder, in place of code." }),
    ...z.object(scriptFields).partial().shape,
  });
  const destination = namedDestination.omit({ name: true }).extend({ transform: transform.nullish() });
  const app = appDefinition.extend({
    provider_options: z.strictObject(Object.fromEntries(providerOptions)).nullish(),
    destinations: z.record(z.string(), destination).optional().meta({ description: "By name." }),
  });
  return z
    .strictObject({
      $schema: z.string().optional(),
      apps: z.record(z.string(), app).optional().meta({ description: "By slug." }),
      alert_channels: z.array(channelInput).optional(),
    })
    .meta({ title: "anyhook.yaml", patternProperties: { "^x-": { description: "Ignored: a place for anchors." } } });
}

const variable = { type: "string", pattern: "\\$\\{.+\\}", title: "Variable" } as const;

/** Lets a variable stand for a value whose type or spelling is checked. */
function allowVariable({ jsonSchema: schema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  const isChecked = schema.enum || schema.pattern || ["integer", "number", "boolean"].includes(`${schema.type}`);
  if (!isChecked) return;
  const { description, default: usual, ...strict } = schema;
  for (const keyword of Object.keys(strict)) delete schema[keyword];
  schema.anyOf = [strict, variable];
}

export const fileJsonSchema = () => z.toJSONSchema(fileSchema(), { io: "input", override: allowVariable });
