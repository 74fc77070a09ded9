ALTER TABLE "users" ADD COLUMN "lost_account" boolean DEFAULT false NOT NULL;
