CREATE TABLE "jobs" (
	"id" uuid PRIMARY KEY NOT NULL,
	"tenant_id" uuid,
	"type" text NOT NULL,
	"status" text DEFAULT 'running' NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"due_at" timestamp with time zone,
	"leased_until" timestamp with time zone,
	"fence" integer DEFAULT 0 NOT NULL,
	"woken" boolean DEFAULT false NOT NULL,
	"failures" integer DEFAULT 0 NOT NULL,
	"state" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"result" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"error" text
);

ALTER TABLE "destinations" ADD COLUMN "kind" text DEFAULT 'http' NOT NULL;

ALTER TABLE "waiting" ADD COLUMN "lease_token" integer;

CREATE INDEX "jobs_due" ON "jobs" USING btree ("due_at") WHERE due_at is not null;

CREATE INDEX "jobs_ended" ON "jobs" USING btree ("created_at") WHERE due_at is null;

CREATE INDEX "jobs_by_tenant" ON "jobs" USING btree ("tenant_id","created_at");
