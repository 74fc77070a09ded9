CREATE TABLE "audit_chains" (
	"tenant_id" uuid PRIMARY KEY NOT NULL,
	"seq" integer DEFAULT 0 NOT NULL,
	"link" "bytea",
	"stored_at" timestamp with time zone,
	"end_proof" "bytea",
	"pruned_seq" integer DEFAULT 0 NOT NULL,
	"pruned_link" "bytea",
	"pruned_stored_at" timestamp with time zone
);

CREATE TABLE "audit_entries" (
	"id" uuid PRIMARY KEY NOT NULL,
	"tenant_id" uuid NOT NULL,
	"action" text NOT NULL,
	"actor_id" uuid,
	"sealed" "bytea" NOT NULL,
	"stored_at" timestamp with time zone NOT NULL,
	"seq" integer,
	"link" "bytea"
);

CREATE TABLE "connections" (
	"app_id" uuid PRIMARY KEY NOT NULL,
	"tenant_id" uuid NOT NULL,
	"job_id" uuid NOT NULL,
	"sealed_key" "bytea" NOT NULL,
	"connected_at" timestamp with time zone NOT NULL,
	"checked_up_to" timestamp with time zone,
	"settled_up_to" timestamp with time zone NOT NULL,
	"gap_from" timestamp with time zone,
	"gap_to" timestamp with time zone,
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
	"recovered" boolean DEFAULT false NOT NULL,
	CONSTRAINT "receipts_hash_event_id_pk" PRIMARY KEY("hash","event_id")
);

CREATE TABLE "attempt_counts" (
	"destination_id" uuid NOT NULL,
	"hour" timestamp with time zone NOT NULL,
	"responses" jsonb NOT NULL,
	"durations" jsonb NOT NULL
);

CREATE TABLE "backlog_counts" (
	"destination_id" uuid NOT NULL,
	"deliveries" integer NOT NULL
);

CREATE TABLE "event_count_changes" (
	"app_id" uuid NOT NULL,
	"received_at" timestamp with time zone NOT NULL,
	"ending" text NOT NULL,
	"change" smallint NOT NULL
);

CREATE TABLE "event_counts" (
	"app_id" uuid NOT NULL,
	"week" integer NOT NULL,
	"ending" text NOT NULL,
	"hours" integer[] NOT NULL,
	CONSTRAINT "event_counts_app_id_week_ending_pk" PRIMARY KEY("app_id","week","ending")
);

CREATE TABLE "blocks" (
	"id" uuid PRIMARY KEY NOT NULL,
	"tenant_id" uuid NOT NULL,
	"app_id" uuid NOT NULL,
	"stage" text NOT NULL,
	"event_ids" uuid[] NOT NULL,
	"stray_ids" uuid[] DEFAULT '{}' NOT NULL,
	"plain_bytes" integer NOT NULL,
	"key_id" text NOT NULL,
	"sealed" "bytea",
	"stale_since" timestamp with time zone,
	"skip_until" timestamp with time zone,
	"leased_until" timestamp with time zone,
	"fence" integer DEFAULT 0 NOT NULL
);

CREATE TABLE "duplicates" (
	"event_id" uuid PRIMARY KEY NOT NULL,
	"count" bigint NOT NULL,
	"last_at" timestamp with time zone NOT NULL,
	"latest_ids" uuid[] NOT NULL
);

CREATE TABLE "search_keys" (
	"value_hash" uuid NOT NULL,
	"event_id" uuid NOT NULL,
	CONSTRAINT "search_keys_value_hash_event_id_pk" PRIMARY KEY("value_hash","event_id")
);

CREATE TABLE "idempotency_keys" (
	"key_hash" "bytea" PRIMARY KEY NOT NULL,
	"request_hash" "bytea" NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"answer" jsonb
);

CREATE TABLE "jobs" (
	"id" uuid PRIMARY KEY NOT NULL,
	"tenant_id" uuid,
	"app_id" uuid,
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
	"error" text,
	"sealed_input" "bytea"
);

CREATE TABLE "invitations" (
	"id" uuid PRIMARY KEY NOT NULL,
	"tenant_id" uuid NOT NULL,
	"token_hash" "bytea" NOT NULL,
	"role" text NOT NULL,
	"app_ids" uuid[],
	"email" text,
	"user_id" uuid,
	"created_at" timestamp with time zone NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"sign_up_spent" boolean DEFAULT false NOT NULL,
	"accepted" boolean DEFAULT false NOT NULL,
	CONSTRAINT "invitations_token_hash_unique" UNIQUE("token_hash")
);

CREATE TABLE "members" (
	"tenant_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"role" text NOT NULL,
	"app_ids" uuid[],
	"joined_at" timestamp with time zone NOT NULL,
	CONSTRAINT "members_tenant_id_user_id_pk" PRIMARY KEY("tenant_id","user_id")
);

ALTER TABLE "connections" ADD CONSTRAINT "connections_app_id_apps_id_fk" FOREIGN KEY ("app_id") REFERENCES "public"."apps"("id") ON DELETE cascade ON UPDATE no action;

ALTER TABLE "invitations" ADD CONSTRAINT "invitations_tenant_id_tenants_id_fk" FOREIGN KEY ("tenant_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;

ALTER TABLE "members" ADD CONSTRAINT "members_tenant_id_tenants_id_fk" FOREIGN KEY ("tenant_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;

ALTER TABLE "members" ADD CONSTRAINT "members_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;

CREATE INDEX "audit_entries_by_tenant" ON "audit_entries" USING btree ("tenant_id","id");

CREATE INDEX "audit_entries_in_chain" ON "audit_entries" USING btree ("tenant_id","seq");

CREATE INDEX "audit_entries_by_age" ON "audit_entries" USING btree ("stored_at");

CREATE INDEX "audit_entries_unchained" ON "audit_entries" USING btree ("tenant_id") WHERE seq is null;

CREATE INDEX "receipts_by_event" ON "receipts" USING btree ("event_id");

CREATE INDEX "attempt_counts_by_destination" ON "attempt_counts" USING btree ("destination_id","hour");

CREATE INDEX "backlog_counts_by_destination" ON "backlog_counts" USING btree ("destination_id");

CREATE INDEX "event_count_changes_by_app" ON "event_count_changes" USING btree ("app_id","received_at");

CREATE INDEX "blocks_to_pack" ON "blocks" USING btree ("stage","id") WHERE stage <> 'archived';

CREATE INDEX "blocks_stale" ON "blocks" USING btree ("stage","stale_since") WHERE stale_since is not null;

CREATE INDEX "blocks_stale_by_app" ON "blocks" USING btree ("app_id","stale_since") WHERE stale_since is not null;

CREATE INDEX "search_keys_by_event" ON "search_keys" USING btree ("event_id");

CREATE INDEX "idempotency_keys_by_age" ON "idempotency_keys" USING btree ("created_at");

CREATE INDEX "jobs_due" ON "jobs" USING btree ("due_at") WHERE due_at is not null;

CREATE INDEX "jobs_ended" ON "jobs" USING btree ("created_at") WHERE due_at is null;

CREATE INDEX "jobs_by_tenant" ON "jobs" USING btree ("tenant_id","created_at");

CREATE INDEX "invitations_by_tenant" ON "invitations" USING btree ("tenant_id");

CREATE INDEX "invitations_by_expiry" ON "invitations" USING btree ("expires_at");

CREATE INDEX "members_by_user" ON "members" USING btree ("user_id");

-- Generated from packages/db/functions, where each function is read and changed.
set local check_function_bodies = off;

-- Triggers on waiting, which keep backlog_counts in step with it. They never wait for a lock.
create or replace function follow_backlog() returns trigger
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set enable_hashjoin = off set enable_mergejoin = off
as $$
begin
  with found as materialized (
    select destination_id, deliveries,
           (select ctid from backlog_counts where destination_id = c.destination_id limit 1 for update skip locked) as place
    from (select destination_id, case tg_op when 'INSERT' then count(*) else -count(*) end as deliveries
          from changed group by destination_id) c),
  -- This misses a row that was changed since the statement began, as well as one that is locked.
  updated as (
    update backlog_counts b set deliveries = b.deliveries + found.deliveries from found where b.ctid = found.place
    returning b.destination_id)
  insert into backlog_counts select destination_id, deliveries from found
  where destination_id not in (select destination_id from updated);
  return null;
end $$;

-- Triggers on events, which note each change to one that may be in event_counts already. An ordinary event ends long
-- before it is ten minutes old, so it costs nothing here. count_history waits twice as long before it counts one.
create or replace function follow_counted_event() returns trigger
language plpgsql as $$
begin
  if old.status not in ('queued', 'retrying') then
    insert into event_count_changes values (old.app_id, old.received_at, coalesce(old.outcome, old.status), -1);
  end if;
  if new.status not in ('queued', 'retrying') then
    insert into event_count_changes values (new.app_id, new.received_at, coalesce(new.outcome, new.status), 1);
  end if;
  return null;
end $$;

-- A trigger on replays. Each has a job with the same id, status and counts. The job is due until the last first
-- attempt has been counted, which may be after a cancel.
create or replace function follow_replay() returns trigger
language plpgsql
set enable_seqscan = off
as $$
begin
  if tg_op = 'DELETE' then
    delete from jobs where id = old.id;
    return null;
  end if;
  insert into jobs as j (id, tenant_id, app_id, type, status, created_at, due_at, result)
  values (new.id, new.tenant_id, new.app_id, 'replay', new.status, new.created_at,
          case when new.status = 'running' or new.pending <> '{}' then new.created_at end,
          jsonb_build_object('total', new.total, 'delivered', new.delivered, 'failed', new.failed))
  on conflict (id) do update
  set status = excluded.status, result = excluded.result,
      sealed_input = case when excluded.due_at is not null then j.sealed_input end,
      due_at = case when excluded.due_at is not null then greatest(j.due_at, excluded.due_at) end;
  return null;
end $$;

-- A trigger on apps and destinations. The job has the id of what was deleted, and commits with the deletion.
create or replace function start_deletion_job() returns trigger
language plpgsql as $$
begin
  insert into jobs (id, tenant_id, app_id, type, created_at, due_at)
  values (new.id, new.tenant_id, coalesce((to_jsonb(new) ->> 'app_id')::uuid, new.id), tg_argv[0], new.deleted_at, new.deleted_at)
  on conflict do nothing;
  return null;
end $$;

-- The release before reads and writes `pull` in place of `kind`. A trigger on new destinations keeps the two alike.
create or replace function keep_pull_flag() returns trigger
language plpgsql as $$
begin
  if new.pull then new.kind := 'pull'; end if;
  new.pull := new.kind = 'pull';
  return new;
end $$;

-- Ciphertext does not compress, so Postgres need not try.
alter table blocks alter column sealed set storage external;
