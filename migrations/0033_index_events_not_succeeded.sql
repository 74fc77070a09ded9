CREATE INDEX CONCURRENTLY "events_not_succeeded" ON "events" USING btree ("status","app_id","id") WHERE status <> 'success';
