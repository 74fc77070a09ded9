create or replace trigger start_deletion_job after update of deleted_at on apps for each row
when (old.deleted_at is null and new.deleted_at is not null) execute function start_deletion_job('delete_app');
