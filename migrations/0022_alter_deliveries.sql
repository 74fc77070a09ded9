ALTER TABLE "deliveries" ADD COLUMN "skipped" boolean DEFAULT false NOT NULL;
