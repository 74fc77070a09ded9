-- Erases an app's provider key. Its jobs end at their next step, when they find it gone.
create or replace function forget_connection(p_app_id uuid, p_now timestamptz) returns void
language plpgsql as $$
declare
  v_now timestamptz := coalesce(p_now, clock_timestamp());
begin
  delete from connections where app_id = p_app_id;
  -- Nothing else would end these, and they would swallow the alerts of the next connection.
  perform end_incident('connection_broken', p_app_id, null, v_now);
  perform end_incident('events_recovered', p_app_id, null, v_now);
end $$;
