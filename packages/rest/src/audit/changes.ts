import { type AuditChanges, MASK } from "@anyhook/core";

type Fields = Record<string, unknown>;

/** The fields that differ. Absent is null. */
export function changesBetween(before: Fields, after: Fields): AuditChanges {
  const pairs = Object.keys({ ...before, ...after }).map(
    (field) => [field, { from: before[field] ?? null, to: after[field] ?? null }] as const,
  );
  return Object.fromEntries(pairs.filter(([, { from, to }]) => JSON.stringify(from) !== JSON.stringify(to)));
}

/** Says only that each secret was set, changed or removed. */
export function secretChanges(before: Fields, after: Fields): AuditChanges {
  const masked = (value: unknown) => (/^(null|\[\]|\{\})$/.test(JSON.stringify(value)) ? null : MASK);
  const pairs = Object.entries(changesBetween(before, after)).map(
    ([field, { from, to }]) => [field, { from: masked(from), to: masked(to) }] as const,
  );
  return Object.fromEntries(pairs.filter(([, { from, to }]) => from || to));
}
