import { parseDuration } from "@anyhook/core";
import type { ApiKey } from "@anyhook/sdk/client";
import { type Command, InvalidArgumentError, Option } from "commander";
import { connect } from "../connection.ts";
import { defaultList, examples, jsonOption } from "../options.ts";
import { note, print, printJson, printTable } from "../terminal/output.ts";

const SCOPES: ApiKey["scope"][] = ["monitor", "read", "operate", "configure", "write"];

function stateOf({ revokedAt, expiresAt }: ApiKey): string {
  if (revokedAt) return "revoked";
  if (!expiresAt) return "live";
  return Date.parse(expiresAt) <= Date.now() ? "expired" : `until ${expiresAt}`;
}

async function show(keys: ApiKey[], json: boolean | undefined): Promise<void> {
  if (json) {
    for (const key of keys) await printJson(key);
    return;
  }
  printTable(
    keys.map((key) => [
      key.id,
      key.name,
      key.scope,
      key.apps?.join(",") ?? "all",
      key.lastUsedAt ?? "never",
      stateOf(key),
    ]),
    ["ID", "NAME", "SCOPE", "APPS", "LAST USED", "STATE"],
  );
}

async function list({ json }: { json?: boolean }): Promise<void> {
  await show((await connect(process.env).call("GET /api-keys")).keys, json);
}

/** A duration means that long from now. A date or time is left for the relay to read. */
function parseExpiry(text: string): string {
  const ms = parseDuration(text);
  if (ms !== null) return new Date(Date.now() + ms).toISOString();
  if (/^\s*\d{4}-/.test(text)) return text.trim();
  throw new InvalidArgumentError("Write how long it lasts, such as 12h or 90d, or a date such as 2027-08-03.");
}

interface CreateOptions {
  scope: ApiKey["scope"];
  app?: string[];
  expires?: string;
  json?: boolean;
}

async function create(name: string, { scope, app: apps, expires, json }: CreateOptions): Promise<void> {
  const made = await connect(process.env).call("POST /api-keys", { body: { name, scope, apps, expires_at: expires } });
  if (json) await printJson(made);
  else print(made.api_key);
  note(`The key is shown only this once. Its id is ${made.key.id}.`);
}

async function revoke(id: string, { json }: { json?: boolean }): Promise<void> {
  await show([(await connect(process.env).call("PATCH /api-keys/{id}/revoke", { params: { id } })).key], json);
}

export function addKeys(program: Command): void {
  const keys = program
    .command("keys")
    .description("list, create and revoke API keys")
    .addHelpText(
      "after",
      examples("anyhook keys", "anyhook keys create laptop --scope operate --app shop --expires 90d"),
    );
  defaultList(keys).description("list the keys, live ones first").addOption(jsonOption()).action(list);
  keys
    .command("create")
    .description("make a key, and print it")
    .argument("<name>")
    .addOption(new Option("--scope <scope>", "what it may do").choices(SCOPES).makeOptionMandatory())
    .option("-a, --app <slug>", "limit it to this app; repeat for more", (slug, earlier: string[] = []) => [
      ...earlier,
      ...slug.split(","),
    ])
    .option("--expires <when>", "how long it lasts, or a date", parseExpiry)
    .addOption(jsonOption())
    .action(create);
  keys.command("revoke").description("stop a key from working").argument("<id>").addOption(jsonOption()).action(revoke);
}
