-- The release before calls resume_pull by this name.
create or replace function greet_puller(p_destination_id uuid, p_resume boolean, p_now timestamptz) returns void
language sql as $$ select resume_pull(p_destination_id, p_resume, p_now) $$;
