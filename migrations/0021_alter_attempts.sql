ALTER TABLE "attempts" ADD COLUMN "destination_id" uuid;
