CREATE INDEX CONCURRENTLY "incidents_of_new_kinds_unalerted" ON "incidents" USING btree ("new_kind_alert_id") WHERE new_kind_alert_id is not null;
