-- The release before takes the first step of a deletion with this. It passes null to look for unfinished ones, which
-- are now jobs.
create or replace function retire_destination(p_destination_id uuid, p_batch integer, p_now timestamptz) returns boolean
language sql as $$ select more from fail_deleted_backlog(p_destination_id, p_batch, p_now) $$;
