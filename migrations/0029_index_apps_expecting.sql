CREATE INDEX CONCURRENTLY "apps_expecting" ON "apps" USING btree ("id") WHERE expect_every_ms is not null and deleted_at is null;
