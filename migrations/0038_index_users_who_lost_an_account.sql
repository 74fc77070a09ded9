CREATE INDEX CONCURRENTLY "users_who_lost_an_account" ON "users" USING btree ("id") WHERE lost_account;
