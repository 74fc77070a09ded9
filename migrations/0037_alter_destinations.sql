ALTER TABLE "destinations" ADD COLUMN "delay_ms" integer DEFAULT 0 NOT NULL;
