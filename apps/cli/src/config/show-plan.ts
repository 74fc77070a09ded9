import { MASK } from "@anyhook/core";
import type { Change } from "@anyhook/sdk/client";
import { countOf, note, print, styled } from "../terminal/output.ts";
import type { Step } from "./plan.ts";
import type { ConfigurationFile } from "./read-file.ts";

const MARKS = { create: ["green", "+"], update: ["yellow", "~"], delete: ["red", "-"] } as const;

const titleOf = ({ type, name }: Change, slug?: string) =>
  type === "destination" ? `destination ${slug}/${name}` : `${type.replace("_", " ")} ${name}`;

/** A variable may hold a secret whichever field it goes to, so such a field's values are not shown. */
export function withoutVariables(change: Change, file: ConfigurationFile, slug?: string): Change {
  const place = ["apps", slug ?? "", ...(change.type === "destination" ? ["destinations", change.name] : [])];
  const fields = Object.entries(change.fields).map(([field, values]) => {
    const isHidden = file.variablesAt([...place, field], "used").length > 0;
    return [field, isHidden ? { from: values.from === null ? null : MASK, to: MASK } : values];
  });
  return { ...change, fields: Object.fromEntries(fields) };
}

function printField(field: string, { from, to }: Change["fields"][string], isNew: boolean): void {
  const line = (value: unknown) => `${field}: ${typeof value === "string" ? value : JSON.stringify(value)}`;
  if (from === MASK && to === MASK) print(styled("yellow", `    ~ ${field}: changed`));
  else {
    if (from !== null && !isNew) print(styled("red", `    - ${line(from)}`));
    if (to !== null || isNew) print(styled("green", `    + ${line(to)}`));
  }
}

export function printChange(change: Change, slug?: string): void {
  const { action, fields, failed_deliveries: failed, deleted_events: deleted } = change;
  const [style, mark] = MARKS[action];
  print(styled(style, `${mark} `), styled("bold", titleOf(change, slug)));
  for (const [field, values] of Object.entries(fields)) printField(field, values, action === "create");
  const warn = (text: string) => print(styled("red", `    ! ${text}`));
  if (deleted)
    warn(`This deletes ${countOf(deleted, "event")}${action === "delete" ? "" : ", each once it has ended"}.`);
  if (failed) warn(`This fails ${failed} waiting ${failed === 1 ? "delivery" : "deliveries"}.`);
}

export function noteWarnings({ slug, changes, unpruned, warnings }: Step): void {
  const warn = (text: string) => note(styled("yellow", text));
  for (const warning of warnings) warn(slug ? `${slug}: ${warning}` : warning);
  for (const change of unpruned) warn(`The ${titleOf(change, slug)} is not in the file. It stays; --prune removes it.`);
  const old = [...unpruned, ...changes].find(({ action, type }) => action === "delete" && type === "destination");
  const added = changes.find(({ action, type }) => action === "create" && type === "destination");
  if (old && added) {
    warn(
      `If ${added.name} is ${old.name} under a new name, rename it first with \`anyhook destinations change\`, which keeps its secret and backlog.`,
    );
  }
}

export function summaryOf(changes: Change[]): string {
  const count = (wanted: Change["action"]) => changes.filter(({ action }) => action === wanted).length;
  return `${count("create")} to add, ${count("update")} to change, ${count("delete")} to remove.`;
}
