ALTER TABLE "jobs" ADD COLUMN "app_id" uuid;
