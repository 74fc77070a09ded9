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

ALTER TABLE "invitations" ADD CONSTRAINT "invitations_tenant_id_tenants_id_fk" FOREIGN KEY ("tenant_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;

ALTER TABLE "members" ADD CONSTRAINT "members_tenant_id_tenants_id_fk" FOREIGN KEY ("tenant_id") REFERENCES "public"."tenants"("id") ON DELETE cascade ON UPDATE no action;

ALTER TABLE "members" ADD CONSTRAINT "members_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;

CREATE INDEX "audit_entries_by_tenant" ON "audit_entries" USING btree ("tenant_id","id");

CREATE INDEX "audit_entries_in_chain" ON "audit_entries" USING btree ("tenant_id","seq");

CREATE INDEX "audit_entries_by_age" ON "audit_entries" USING btree ("stored_at");

CREATE INDEX "audit_entries_unchained" ON "audit_entries" USING btree ("tenant_id") WHERE seq is null;

CREATE INDEX "invitations_by_tenant" ON "invitations" USING btree ("tenant_id");

CREATE INDEX "invitations_by_expiry" ON "invitations" USING btree ("expires_at");

CREATE INDEX "members_by_user" ON "members" USING btree ("user_id");

-- Generated from packages/db/functions, where each function is read and changed.
set local check_function_bodies = off;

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
