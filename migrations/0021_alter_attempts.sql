ALTER TABLE "attempts" ADD COLUMN "destination_id" uuid;

ALTER TABLE "attempts" ADD COLUMN "skipped" boolean DEFAULT false NOT NULL;
