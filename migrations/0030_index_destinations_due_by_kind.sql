CREATE INDEX CONCURRENTLY "destinations_due_by_kind" ON "destinations" USING btree ("kind","next_due_at") WHERE next_due_at is not null;
