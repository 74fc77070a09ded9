CREATE INDEX CONCURRENTLY "attempts_by_destination" ON "attempts" USING btree ("destination_id","started_at");
