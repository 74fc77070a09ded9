import { isId, JOBS, RelayError } from "@anyhook/core";
import { findJob, JOB_STATUSES, type JobRow, listJobs } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { requireRung, seesApp } from "../authorize.ts";
import { type Caller, route } from "../route.ts";

const MAX_LISTED_JOBS = 100;

const jobView = z
  .object({
    id: z.string().meta({ description: "For a replay or a deletion, the id of the replay or of what was deleted." }),
    type: z.string().meta({
      description: "replay, erase, reconcile, index_search_keys, delete_app or delete_destination. More may be added.",
    }),
    status: z.enum(JOB_STATUSES),
    createdAt: z.iso.datetime(),
    result: z.record(z.string(), z.number()).meta({ description: "Its counts so far." }),
    error: z.string().nullable().meta({ description: "Why it failed or, while it runs, that its last step did." }),
  })
  .meta({ id: "Job" });
export const oneJob = z.object({ job: jobView });

type ShownJob = z.input<typeof jobView>;

export function showJob(job: Pick<JobRow, keyof ShownJob>): ShownJob {
  const { id, type, status, createdAt, result, error } = job;
  return { id, type, status, createdAt: createdAt.toISOString(), result, error };
}

async function requireJob(caller: Caller, id: string): Promise<JobRow> {
  const job = isId(id) && (await findJob(caller.relay.db, caller.tenant.id, id));
  if (!job || !seesApp(caller, job.appId))
    throw new RelayError("not_found", "This account has no such job.", "GET /jobs lists them.");
  return job;
}

export const jobRoutes = [
  route({
    method: "get",
    path: "/jobs",
    summary: "List the latest jobs: long work, such as a replay or a deletion",
    access: "monitor",
    responses: { 200: z.object({ jobs: z.array(jobView) }) },
    async handle({ relay, tenant, rights }) {
      return [200, { jobs: (await listJobs(relay.db, tenant.id, rights.appIds, MAX_LISTED_JOBS)).map(showJob) }];
    },
  }),

  route({
    method: "get",
    path: "/jobs/{id}",
    summary: "Read a job's progress",
    access: "monitor",
    responses: { 200: oneJob },
    handle: async (call) => [200, { job: showJob(await requireJob(call, call.params.id)) }],
  }),

  route({
    method: "post",
    path: "/jobs/{id}/cancel",
    summary: "Stop a job; one that has ended stays as it is",
    access: "operate",
    action: "job.cancel",
    responses: { 200: oneJob },
    async handle(call) {
      const { id, type, status } = await requireJob(call, call.params.id);
      if (type !== "replay" && type !== "reconcile")
        requireRung(call, "configure", "Cancelling a job that is no replay or reconciliation");
      if (status === "running") {
        // A later release may have started a type that this one does not know.
        const cancel = JOBS[type]?.cancel;
        if (!cancel) throw new RelayError("conflict", `A ${type} job cannot be cancelled.`, "Let it finish.");
        await cancel(call.relay, call.tenant.id, id);
        call.audit.made({ name: type });
      }
      return [200, { job: showJob(await requireJob(call, id)) }];
    },
  }),
];
