ALTER TABLE "connections" ADD COLUMN "gap_from" timestamp with time zone;

ALTER TABLE "connections" ADD COLUMN "gap_to" timestamp with time zone;
