CREATE INDEX CONCURRENTLY "events_succeeded" ON "events" USING btree ("app_id","id") WITH (fillfactor=70) WHERE status = 'success';
