-- One step of erasing a deleted app: up to p_batch of its events or, once none is left, the app itself.
-- Returns how many events it erased.
create or replace function erase_deleted_app(p_app_id uuid, p_batch integer) returns integer
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
set jit = off set plan_cache_mode = force_generic_plan
as $$
declare
  v_tenant_id uuid := (select tenant_id from apps where id = p_app_id and deleted_at is not null);
  v_ids uuid[];
begin
  if v_tenant_id is null then return 0; end if;
  delete from replays where app_id = p_app_id;
  perform from apps where id = p_app_id for no key update;

  v_ids := array(select id from events where app_id = p_app_id order by id limit p_batch);
  perform erase_events(v_ids);
  delete from event_count_changes where app_id = p_app_id;
  if v_ids = '{}' then
    delete from waiting where leased_until is not null
      and destination_id = any(array(select id from destinations where app_id = p_app_id));
    delete from incidents where tenant_id = v_tenant_id and app_id = p_app_id;
    delete from event_counts where app_id = p_app_id;
    delete from attempt_counts where destination_id = any(array(select id from destinations where app_id = p_app_id));
    delete from backlog_counts where destination_id = any(array(select id from destinations where app_id = p_app_id));
    delete from destinations where app_id = p_app_id;
    delete from apps where id = p_app_id;
  end if;
  return cardinality(v_ids);
end $$;
