ALTER TABLE "receipts" ADD COLUMN "recovered" boolean DEFAULT false NOT NULL;
