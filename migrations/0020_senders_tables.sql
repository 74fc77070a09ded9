CREATE TABLE "duplicates" (
	"event_id" uuid PRIMARY KEY NOT NULL,
	"count" bigint NOT NULL,
	"last_at" timestamp with time zone NOT NULL,
	"latest_ids" uuid[] NOT NULL
);
