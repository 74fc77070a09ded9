ALTER TABLE "incidents" ADD COLUMN "new_kind_alert_id" uuid;

ALTER TABLE "incidents" ADD COLUMN "ended_at" timestamp with time zone;
