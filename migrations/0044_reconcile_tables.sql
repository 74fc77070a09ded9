CREATE TABLE "connections" (
	"app_id" uuid PRIMARY KEY NOT NULL,
	"tenant_id" uuid NOT NULL,
	"job_id" uuid NOT NULL,
	"sealed_key" "bytea" NOT NULL,
	"connected_at" timestamp with time zone NOT NULL,
	"checked_up_to" timestamp with time zone,
	"settled_up_to" timestamp with time zone NOT NULL,
	"was_quiet" boolean DEFAULT false NOT NULL,
	"webhook_read_at" timestamp with time zone NOT NULL,
	"subscribed" jsonb NOT NULL,
	"recovered" integer DEFAULT 0 NOT NULL,
	"unrecoverable" integer DEFAULT 0 NOT NULL,
	"error" text
);

CREATE TABLE "receipts" (
	"hash" uuid NOT NULL,
	"event_id" uuid NOT NULL,
	CONSTRAINT "receipts_hash_event_id_pk" PRIMARY KEY("hash","event_id")
);

ALTER TABLE "connections" ADD CONSTRAINT "connections_app_id_apps_id_fk" FOREIGN KEY ("app_id") REFERENCES "public"."apps"("id") ON DELETE cascade ON UPDATE no action;

CREATE INDEX "receipts_by_event" ON "receipts" USING btree ("event_id");
