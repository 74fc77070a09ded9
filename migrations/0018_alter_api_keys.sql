ALTER TABLE "api_keys" ADD COLUMN "app_ids" uuid[];

ALTER TABLE "api_keys" ADD COLUMN "expires_at" timestamp with time zone;

ALTER TABLE "api_keys" ADD COLUMN "last_used_at" timestamp with time zone;

ALTER TABLE "api_keys" ADD COLUMN "user_id" uuid;

ALTER TABLE "api_keys" ADD COLUMN "made_by_key_id" uuid;
