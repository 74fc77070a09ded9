ALTER TABLE "attempts" ADD COLUMN "skipped" boolean DEFAULT false NOT NULL;
