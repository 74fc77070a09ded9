ALTER TABLE "destinations" ADD COLUMN "needs" text[] DEFAULT '{}' NOT NULL;
