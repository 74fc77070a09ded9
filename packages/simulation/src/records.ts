import type { Stage } from "./stage.ts";

export interface StoredAttempt {
  number: number;
  counted: boolean;
  startedAt: string;
  status: number | null;
}

export interface StoredDelivery {
  id: string;
  destinationId: string;
  status: string;
  attempts: StoredAttempt[];
}

export interface StoredEvent {
  id: string;
  tenantId: string;
  type: string;
  status: string;
  /** The transaction that stored it. Statements run one at a time, so these are in commit order. */
  commit: number;
  deliveries: StoredDelivery[];
}

export async function storedEvents(stage: Stage): Promise<StoredEvent[]> {
  const { rows } = await stage.query(`
    select json_build_object('id', e.id, 'tenantId', e.tenant_id, 'type', event_type, 'status', status, 'commit', e.stored_by,
      'deliveries', array(
        select json_build_object('id', id, 'destinationId', destination_id, 'status', status, 'attempts', array(
          select json_build_object('number', number, 'counted', counted, 'startedAt', started_at, 'status', response_status)
          from attempts_of(e.id, d.id) order by number))
        from deliveries_of(e.id) d))
    from events e
    where e.source not in ('anyhook', 'stripe')
      and (exists (select from payloads where event_id = e.id) or exists (select from blocks where id = e.block_id))
    order by e.id`);
  return rows.map(([event]) => event as StoredEvent);
}

export async function hasWaitingDeliveries(stage: Stage): Promise<boolean> {
  const text = "select from events e, deliveries_of(e.id) d where d.status in ('queued', 'retrying') limit 1";
  return (await stage.query(text)).rows.length > 0;
}
