ALTER TABLE "events" ADD COLUMN "recovered" boolean DEFAULT false NOT NULL;
