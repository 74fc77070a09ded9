CREATE INDEX CONCURRENTLY "events_succeeded" ON "events" USING btree ("app_id","id") WHERE status = 'success';
