-- Deleting an app clears next_due_at, as its own job covers its destinations.
create or replace trigger start_deletion_job after update of deleted_at on destinations for each row
when (old.deleted_at is null and new.deleted_at is not null and new.next_due_at is not null)
execute function start_deletion_job('delete_destination');
