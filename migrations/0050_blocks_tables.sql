CREATE TABLE "blocks" (
	"id" uuid PRIMARY KEY NOT NULL,
	"tenant_id" uuid NOT NULL,
	"app_id" uuid NOT NULL,
	"stage" text NOT NULL,
	"event_ids" uuid[] NOT NULL,
	"plain_bytes" integer NOT NULL,
	"key_id" text NOT NULL,
	"sealed" "bytea",
	"stale_since" timestamp with time zone,
	"skip_until" timestamp with time zone,
	"leased_until" timestamp with time zone,
	"fence" integer DEFAULT 0 NOT NULL
);

CREATE INDEX "blocks_to_pack" ON "blocks" USING btree ("stage","id") WHERE stage <> 'archived';

CREATE INDEX "blocks_stale" ON "blocks" USING btree ("stage","stale_since") WHERE stale_since is not null;

CREATE INDEX "blocks_stale_by_app" ON "blocks" USING btree ("app_id","stale_since") WHERE stale_since is not null;

-- The release before may still be running on a database that has accounts, so blocks wait a while. See mayWriteBlocks.
insert into heartbeats (name, at) select 'upgraded to blocks', now() where exists (select from tenants);
