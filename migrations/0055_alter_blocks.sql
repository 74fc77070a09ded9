ALTER TABLE "blocks" ADD COLUMN "stray_ids" uuid[] DEFAULT '{}' NOT NULL;
