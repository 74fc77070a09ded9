// A selection of events as SQL. The log, the chart, a replay and an erasure all go through `selected`.
import { and, eq, gt, inArray, lt, ne, or, type SQL, sql } from "drizzle-orm";
import { events } from "../schema/events.ts";
import { EVENT_STATUSES, type EventOutcome, type EventStatus } from "../statuses.ts";

/** Every field that is given must hold. A job stores one, so fields may be added but not changed. */
export interface EventSelection {
  tenantId: string;
  appId?: string;
  /** In place of `appId`, for someone who is limited to these apps. */
  appIds?: string[];
  /** Both exclusive. Ids begin with the time of arrival. */
  afterId?: string;
  beforeId?: string;
  ids?: string[];
  /** The hashes of one search key's value: one for each app. */
  keyHashes?: string[];
  statuses?: readonly EventStatus[];
  outcomes?: readonly EventOutcome[];
  /** `outcomes` narrows only `success`, and lets the rest of `statuses` through. */
  keepsOtherStatuses?: boolean;
  /** `*` stands for any text. */
  eventType?: string;
  /** The range of the latest attempt's status. 0 is no answer. */
  response?: { from: number; to: number };
  /** Its latest delivery decides `statuses` and `response`. With `orNeverHad`, an event with none goes by its own. */
  destination?: { id: string; isPull: boolean; orNeverHad?: boolean };
  /** Events that at least one of these destinations has never accepted. */
  lackedBy?: string[];
  /** Events that a destination has neither accepted nor has on its way. */
  missedOnly?: boolean;
  /** Leaves out a queued event that is only a moment from its first attempt. */
  heldUpOnly?: boolean;
}

export const uuids = (ids: readonly string[]) => sql`${sql.param(ids)}::uuid[]`;

export const shownStatus = (tenantId: string) =>
  sql<EventStatus>`shown_status(events.status, events.id, events.app_id, (select apps_held(${tenantId}, false)), (select apps_held(${tenantId}, true)))`;

export const shownOutcome = sql<EventOutcome | null>`case when events.status = 'success' then coalesce(events.outcome, 'delivered') end`;

const ofLatestDelivery = (destinationId: string, value: SQL) =>
  sql`(select ${value} from deliveries_of(events.id) l
       where destination_id = ${destinationId} order by seq desc limit 1)`;

/** The status that `statuses` is compared with. Null for an event that the selection's destination never had. */
export function selectedStatus({ tenantId, destination }: EventSelection): SQL<EventStatus> {
  if (!destination) return shownStatus(tenantId);
  const isHeld = sql`(select breaker_opened_at is not null from destinations where id = ${destination.id})`;
  const status = ofLatestDelivery(
    destination.id,
    sql`case when l.status in ('queued', 'retrying') and ${isHeld} then 'circuit_open' else l.status end`,
  );
  return sql`coalesce(${status}, ${destination.orNeverHad ? shownStatus(tenantId) : null})`;
}

/** The status that `response` is compared with: 0 for no answer, and -1 before any attempt or after a skip. */
export function selectedResponse({ destination }: EventSelection): SQL<number> {
  const ofEvent = sql`(
    select coalesce(a.response_status, case when not a.skipped then 0 end)
    from deliveries_of(events.id) d, attempts_of(events.id, d.id) a
    where not d.aside order by a.started_at desc, d.seq desc, a.number desc limit 1)`;
  if (!destination) return sql`coalesce(${ofEvent}, -1)`;
  const ofDelivery = sql`coalesce(
    (select coalesce(response_status, case when not skipped then 0 end) from attempts_of(events.id, l.id)
     order by number desc limit 1), -1)`;
  return sql`coalesce(${ofLatestDelivery(destination.id, ofDelivery)}, ${destination.orNeverHad ? ofEvent : null}, -1)`;
}

/** An event takes the worst status among its deliveries, so one delivery's status leaves it only these. */
const EVENT_STATUSES_GIVEN_DELIVERY: Partial<Record<EventStatus, EventStatus[]>> = {
  failed: ["failed"],
  circuit_open: ["failed", "circuit_open"],
  retrying: ["failed", "circuit_open", "retrying"],
  queued: ["failed", "circuit_open", "retrying", "queued"],
  success: [...EVENT_STATUSES],
};

/** The statuses that a selected event itself can have, which is what an index can find. Undefined is any. */
export function possibleStatuses({ statuses, outcomes, keepsOtherStatuses, response, destination }: EventSelection) {
  // A pull delivery may be ignored for its event's status, and then tells nothing about it.
  const tellsOfEvent = !destination?.isPull;
  const given = destination
    ? statuses?.flatMap((status) => [status, ...(EVENT_STATUSES_GIVEN_DELIVERY[status] ?? [])])
    : statuses;
  const wantsFailure = response !== undefined && (response.to < 200 || response.from >= 300);
  const possible = EVENT_STATUSES.filter(
    (status) =>
      (!outcomes || keepsOtherStatuses || status === "success") &&
      (!tellsOfEvent || ((given?.includes(status) ?? true) && !(wantsFailure && status === "success"))),
  );
  return possible.length < EVENT_STATUSES.length ? possible : undefined;
}

export const storedAs = (statuses: readonly EventStatus[]) => [
  ...new Set(
    statuses.flatMap((status): EventStatus[] => (status === "circuit_open" ? ["queued", "retrying"] : [status])),
  ),
];

function hasStatus(selection: EventSelection): SQL | undefined {
  const { tenantId, statuses, destination } = selection;
  if (destination)
    return statuses ? inArray(selectedStatus(selection), statuses) : sql`${selectedStatus(selection)} is not null`;
  // For any other status, the stored one has already decided.
  if (!statuses || !storedAs(statuses).some((status) => status === "queued" || status === "retrying")) return undefined;
  const onlyHeld = statuses.every((status) => status === "circuit_open");
  return and(
    inArray(shownStatus(tenantId), statuses),
    // Decided once, so that a backlog which no breaker holds is not read to find that out.
    onlyHeld ? sql`(select apps_held(${tenantId}, false)) <> '{}'` : undefined,
  );
}

/** The type that an index can look up, if the selection names one exactly. */
export const exactType = ({ eventType }: EventSelection) => (eventType?.includes("*") ? undefined : eventType);

function hasType(pattern: string, { tenantId, appId }: EventSelection): SQL {
  if (pattern.includes("*"))
    return sql`coalesce(events.event_type, '') like ${pattern.replace(/[\\%_]/g, "\\$&").replaceAll("*", "%")}`;
  const inApps = appId
    ? sql`type_in_app(${pattern}, ${appId})`
    : sql`any(array(select type_in_app(${pattern}, id) from apps where tenant_id = ${tenantId}))`;
  // The second condition is the one that an index can look up.
  return sql`(events.event_type = ${pattern} and type_in_app(events.event_type, events.app_id) = ${inApps})`;
}

/** Whether a row of `events` is selected. */
export function selected(selection: EventSelection, now: Date | null): SQL {
  const { tenantId, appId, afterId, beforeId, ids, keyHashes, outcomes, eventType, response, lackedBy } = selection;
  const possible = possibleStatuses(selection);
  const conditions = [
    eq(events.tenantId, tenantId),
    appId
      ? eq(events.appId, appId)
      : sql`events.app_id <> all(array(select id from apps where tenant_id = ${tenantId} and deleted_at is not null))`,
    selection.appIds && sql`events.app_id = any(${uuids(selection.appIds)})`,
    afterId && gt(events.id, afterId),
    beforeId && lt(events.id, beforeId),
    ids && sql`events.id = any(${uuids(ids)})`,
    keyHashes &&
      sql`exists (select from search_keys where value_hash = any(${uuids(keyHashes)}) and event_id = events.id)`,
    possible && inArray(events.status, storedAs(possible)),
    hasStatus(selection),
    outcomes &&
      or(
        inArray(shownOutcome, outcomes),
        selection.keepsOtherStatuses ? ne(selectedStatus(selection), "success") : undefined,
      ),
    eventType && hasType(eventType, selection),
    response && sql`${selectedResponse(selection)} between ${response.from} and ${response.to}`,
    lackedBy && sql`not destinations_reached(events.id) @> ${uuids(lackedBy)}`,
    selection.missedOnly && sql`destinations_missing(events.id, events.app_id) <> '{}'`,
    selection.heldUpOnly &&
      sql`(events.status <> 'queued' or ${shownStatus(tenantId)} = 'circuit_open' or is_held_up(events.id, ${now}))`,
  ];
  return and(...conditions.map((condition) => condition || undefined)) as SQL;
}
