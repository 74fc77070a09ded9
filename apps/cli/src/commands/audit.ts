import { isId } from "@anyhook/core";
import type { AuditEntry, Client } from "@anyhook/sdk/client";
import type { Command } from "commander";
import { connect } from "../connection.ts";
import { CommandError, usageError } from "../failure.ts";
import { defaultList, examples, jsonOption, parseCount, timeOption } from "../options.ts";
import { note, print, printJson, printTable } from "../terminal/output.ts";

const DEFAULT_ENTRIES = 50;
const PAGE_ENTRIES = 200;

interface ListOptions {
  since?: string;
  until?: string;
  action?: string;
  actor?: string;
  limit: number;
  json?: boolean;
}

const rowOf = ({ at, actor, action, target, changes, confirmed }: AuditEntry) => [
  at,
  actor.name ?? actor.type,
  confirmed ? action : `${action} (unconfirmed)`,
  target.name ?? target.id ?? target.app ?? "",
  [...new Set(Object.keys(changes).map((field) => field.split(".")[0]))].join(", "),
];

/** The list shows names, so those are what people type. */
async function findActorId(client: Client, text: string): Promise<string> {
  const wanted = text.trim().toLowerCase();
  if (isId(wanted)) return wanted;
  const [{ keys }, { members }] = await Promise.all([client.call("GET /api-keys"), client.call("GET /members")]);
  const ids = [
    ...keys.filter(({ name }) => name.toLowerCase() === wanted),
    ...members.filter(({ email }) => email === wanted),
  ].map(({ id }) => id);
  if (ids.length === 1) return ids[0] as string;
  throw usageError(
    ids.length > 0
      ? `Several keys have that name. Give one of their ids: ${ids.join(", ")}.`
      : "No key has that name, and no member that email. For someone who has left, give the id from `anyhook audit --json`.",
  );
}

async function list({ actor, limit, json, ...filter }: ListOptions): Promise<void> {
  const client = connect(process.env);
  const actorId = actor === undefined ? undefined : await findActorId(client, actor);
  const entries: AuditEntry[] = [];
  let cursor: string | undefined;
  do {
    const query = { ...filter, actor_id: actorId, cursor, limit: Math.min(limit - entries.length, PAGE_ENTRIES) };
    const page = await client.call("GET /audit", { query });
    entries.push(...page.entries);
    cursor = page.nextCursor ?? undefined;
  } while (cursor && entries.length < limit);

  if (entries.length === 0) note("No entry matches.");
  else if (json) for (const entry of entries) await printJson(entry);
  else printTable(entries.map(rowOf), ["AT", "WHO", "ACTION", "TARGET", "CHANGED"]);
  if (cursor) note("There are older entries. Raise --limit to see them.");
}

async function verify({ json }: { json?: boolean }): Promise<void> {
  const client = connect(process.env);
  let verdict = await client.call("GET /audit/verify");
  while (verdict.intact && verdict.next_cursor) {
    const next = await client.call("GET /audit/verify", { query: { cursor: verdict.next_cursor } });
    verdict = { ...next, entries: verdict.entries + next.entries };
  }
  if (json) await printJson(verdict);
  if (!verdict.intact) {
    const where = verdict.broken_at === "end" ? "its latest entries are missing" : `it breaks at ${verdict.broken_at}`;
    throw new CommandError(`The audit log was changed in the database: ${where}.`);
  }
  if (!json) print(`Intact. Entries: ${verdict.entries}. Head: ${verdict.head ?? "none"}`);
}

export function addAudit(program: Command): void {
  const audit = program
    .command("audit")
    .description("read who changed what, and check that the log is whole")
    .addHelpText("after", examples("anyhook audit --since 7d --action destination", "anyhook audit verify"));
  defaultList(audit)
    .description("list entries, newest first")
    .addOption(timeOption("--since", "only from this time"))
    .addOption(timeOption("--until", "only before this time"))
    .option("--action <action>", "such as destination.update, or destination for all of its")
    .option("--actor <who>", "only by this key or member: a name, an email or an id")
    .option("--limit <count>", "how many", parseCount, DEFAULT_ENTRIES)
    .addOption(jsonOption())
    .action(list);
  audit.command("verify").description("fail if an entry was edited or removed").addOption(jsonOption()).action(verify);
}
