CREATE INDEX CONCURRENTLY "apps_deleted" ON "apps" USING btree ("tenant_id") WHERE deleted_at is not null;
