import { newId, type ReconcileState, RelayError, slowJobWork } from "@anyhook/core";
import { countRunningJobs, findConnection, insertJob } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { requireApp } from "../apps/store.ts";
import { invalid } from "../input/parse.ts";
import { time } from "../input/time.ts";
import { route } from "../route.ts";
import { oneJob, showJob } from "./jobs.ts";

/** For each account. */
const MAX_RUNNING_ROUNDS = 20;

export const reconcileRoute = route({
  method: "post",
  path: "/apps/{slug}/reconcile",
  summary: "Read the provider's log now, and recover the events that never arrived",
  access: "operate",
  action: "reconciliation.start",
  idempotent: true,
  body: z.strictObject({
    since: time
      .optional()
      .meta({ description: "By default, from where the last round ended. At most 30 days are read." }),
  }),
  responses: { 202: oneJob },
  async handle(call) {
    const { relay, tenant, body } = call;
    const app = await requireApp(call, call.params.slug);
    const createdAt = new Date(relay.nowMs());
    if ((body.since ?? 0) > createdAt.getTime()) throw invalid("since", "must be in the past");
    const connection = await findConnection(relay.db, app.id);
    if (!connection) {
      const fix = "Connect it with reconcile turned on.";
      throw new RelayError("conflict", "No provider key is kept for this app, so its log cannot be read.", fix);
    }
    if ((await countRunningJobs(relay.db, tenant.id, "reconcile")) >= MAX_RUNNING_ROUNDS) {
      const detail = `${MAX_RUNNING_ROUNDS} reconciliations are running, which is the most that an account may have.`;
      throw new RelayError("rate_limited", detail, "Wait for one to end.");
    }

    const [id, result] = [newId(createdAt.getTime()), { checked: 0, recovered: 0 }];
    const job = { id, type: "reconcile", status: "running", createdAt, result, error: null } as const;
    const state: ReconcileState = { appId: app.id, connectionId: connection.jobId, asked: { sinceMs: body.since } };
    await insertJob(relay.db, { ...job, tenantId: tenant.id, appId: app.id, dueAt: createdAt, state });
    const since = body.since === undefined ? undefined : { from: null, to: new Date(body.since).toISOString() };
    call.audit.made({ id, app: app.slug }, since && { since });
    await relay.wake([slowJobWork(id)]);
    return [202, { job: showJob(job) }];
  },
});
