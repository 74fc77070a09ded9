-- Everyone in every account. The planner inlines it, so a condition on either id uses an index.
create or replace function all_members()
returns table (tenant_id uuid, user_id uuid, role text, app_ids uuid[], joined_at timestamptz)
language sql stable as $$
  select tenant_id, user_id, 'owner', null::uuid[], claimed_at from memberships
  union all
  select tenant_id, user_id, role, app_ids, joined_at from members
$$;
