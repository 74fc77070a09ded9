import { AUDIT_ACTOR_TYPES, openAuditEntry, timeOfId, verifyChain } from "@anyhook/core";
import { type AuditRow, listAuditEntries, lookUpForAudit } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { idRange } from "../events/selection.ts";
import { count, id, name } from "../input/fields.ts";
import { time } from "../input/time.ts";
import { type Caller, route } from "../route.ts";

const DEFAULT_PAGE_ENTRIES = 50;
const MAX_PAGE_ENTRIES = 200;

const text = z.string().nullable();
const entryView = z
  .object({
    id: z.string(),
    at: z.iso.datetime(),
    actor: z.object({
      type: z.enum([...AUDIT_ACTOR_TYPES, "unknown"]).meta({ description: "unknown is for a damaged entry." }),
      id: text,
      name: text.meta({ description: "A key's name, or a person's email until they delete their sign-in." }),
    }),
    action: z.string().meta({ example: "destination.update" }),
    target: z.object({
      type: z.string(),
      id: text.meta({ description: "An event's is null once it is erased or has expired." }),
      name: text,
      app: text.meta({ description: "The app's slug at the time." }),
    }),
    changes: z.record(z.string(), z.object({ from: z.unknown(), to: z.unknown() })),
    confirmed: z
      .boolean()
      .meta({ description: "False where the call is under way, or broke off and may have had its effect." }),
  })
  .meta({ id: "AuditEntry" });

async function showEntries({ relay, tenant }: Caller, rows: AuditRow[]): Promise<z.input<typeof entryView>[]> {
  const entries = rows.map((row) => openAuditEntry(relay, row));
  const parties = entries.flatMap((entry) => (entry ? [entry.actor, entry.target] : []));
  const idsOf = (...types: string[]) => parties.flatMap(({ type, id }) => (id && types.includes(type) ? [id] : []));
  const lookedUp = await lookUpForAudit(relay.db, tenant.id, idsOf("person", "member"), idsOf("event"));
  const lookUp = (given: string | null) => lookedUp.get(given ?? "") ?? null;

  return rows.map((row, index) => {
    const { actor, target, changes, confirmed } = entries[index] ?? {
      actor: { type: "unknown" as const, id: null, name: null },
      target: { type: "unknown", id: null, name: undefined, app: undefined },
      changes: {},
      confirmed: false,
    };
    return {
      id: row.id,
      at: new Date(timeOfId(row.id)).toISOString(),
      actor: { ...actor, name: actor.name ?? lookUp(actor.id) },
      action: row.action,
      target: {
        type: target.type,
        id: target.type === "event" ? lookUp(target.id) : target.id,
        name: target.type === "member" ? lookUp(target.id) : (target.name ?? null),
        app: target.app ?? null,
      },
      changes,
      confirmed,
    };
  });
}

export const auditRoutes = [
  route({
    method: "get",
    path: "/audit",
    summary: "List who changed, replayed or erased what, newest first",
    access: "write",
    query: z.strictObject({
      since: time.optional(),
      until: time.optional(),
      action: name
        .toLowerCase()
        .optional()
        .meta({ description: "Such as destination.update, or destination for all of its." }),
      actor_id: id.optional().meta({ description: "A key's or a member's." }),
      limit: count(MAX_PAGE_ENTRIES).default(DEFAULT_PAGE_ENTRIES),
      cursor: id.optional().meta({ description: "The nextCursor of the page before." }),
    }),
    responses: { 200: z.object({ entries: z.array(entryView), nextCursor: text }) },
    async handle(call) {
      const { since, until, action, actor_id: actorId, limit, cursor } = call.query;
      const range = idRange("since", since, "until", until);
      const [beforeId] = [range.beforeId, cursor].sort();
      const filter = { afterId: range.afterId, beforeId, action, actorId };
      const rows = await listAuditEntries(call.relay.db, call.tenant.id, filter, limit + 1);
      const entries = await showEntries(call, rows.slice(0, limit));
      return [200, { entries, nextCursor: rows.length > limit ? (entries.at(-1)?.id ?? null) : null }];
    },
  }),

  route({
    method: "get",
    path: "/audit/verify",
    summary: "Check that no entry has been edited or removed in the database",
    access: "write",
    query: z.strictObject({
      cursor: count(2 ** 31 - 1)
        .optional()
        .meta({ description: "The next_cursor of the call before." }),
    }),
    responses: {
      200: z.object({
        intact: z.boolean(),
        entries: z.int().meta({ description: "How many were found whole." }),
        broken_at: text.meta({
          description: "The id of the entry that was edited or that follows a gap, or end if the latest are missing.",
        }),
        head: text.meta({ description: "The latest entry's number and hash, to keep elsewhere." }),
        next_cursor: z.int().optional().meta({ description: "Present where later entries are yet to be checked." }),
      }),
    },
    async handle({ relay, tenant, query }) {
      const { entries, brokenAt, head, cursor } = await verifyChain(relay, tenant.id, query.cursor);
      return [200, { intact: brokenAt === null, entries, broken_at: brokenAt, head, next_cursor: cursor }];
    },
  }),
];
