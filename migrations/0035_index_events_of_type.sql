CREATE INDEX CONCURRENTLY "events_of_type" ON "events" USING btree (hashtextextended(event_type, uuid_hash_extended(app_id, 0)),"id") WHERE event_type is not null;
