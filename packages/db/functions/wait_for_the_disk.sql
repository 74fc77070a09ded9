-- Makes this transaction's commit durable before it is answered, whatever the database's default is.
create or replace function wait_for_the_disk() returns void
language plpgsql as $$
begin
  if current_setting('synchronous_commit') = 'off' then
    perform set_config('synchronous_commit', 'on', true);
  end if;
end $$;
