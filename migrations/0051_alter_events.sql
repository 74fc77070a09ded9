ALTER TABLE "events" ADD COLUMN "block_id" uuid;
