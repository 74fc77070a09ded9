CREATE INDEX CONCURRENTLY "events_in_trouble" ON "events" USING btree ("tenant_id","status","id") WHERE status not in ('queued', 'success');
