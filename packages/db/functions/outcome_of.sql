-- What `success` stands for in an event whose deliveries that count have all succeeded. Null if it was delivered.
create or replace function outcome_of(p_has_deliveries boolean, p_pull_failed boolean, p_filtered_ids uuid[]) returns text
language sql immutable as $$
  select case when p_pull_failed then 'pull_failed' when p_has_deliveries then null
              when p_filtered_ids is not null then 'filtered' else 'stored' end
$$;
