import { hasBlank, jobInputRecord, jobWork, newId, RelayError } from "@anyhook/core";
import { cancelJob, countRunningJobs, insertJob } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { requireApp } from "../apps/store.ts";
import { dryRun, dryRunFields, dryRunView, requireNoCursor } from "../events/dry-run.ts";
import {
  auditedSelection,
  selectionBody,
  selectionToActOn,
  selectsSome,
  withdrawIfKeysChanged,
} from "../events/selection.ts";
import { invalid } from "../input/parse.ts";
import { route } from "../route.ts";
import { oneJob, showJob } from "./jobs.ts";

/** For each account. */
const MAX_RUNNING_ERASURES = 20;

export const eraseRoute = route({
  method: "post",
  path: "/apps/{slug}/erase",
  summary: "Erase a selection of events, with all that is stored of them",
  access: "configure",
  action: "erasure.start",
  idempotent: true,
  body: selectionBody.extend({
    ...dryRunFields,
    all: z.boolean().optional().meta({ description: "Every event of the app, in place of a selection." }),
  }),
  responses: { 200: dryRunView, 202: oneJob },
  async handle(call) {
    const { relay, tenant, body } = call;
    const app = await requireApp(call, call.params.slug);
    // An unset variable in a script must not turn one customer's events into everyone's.
    if (body.q === "") throw invalid("q", "must not be empty");
    if (body.filter && hasBlank(body.filter)) {
      const fix = 'Give each condition its value. To take any value, write {"$exist": true}.';
      throw invalid("filter", "must not be empty, nor hold an empty condition", fix);
    }
    if (!body.all && !selectsSome(body)) {
      throw invalid(
        "The body",
        "selects no events",
        'Give a selection, or "all": true to erase every event of the app.',
      );
    }
    if (body.all && selectsSome(body))
      throw invalid("all", "cannot be combined with a selection", "Leave one of them out.");
    const selection = await selectionToActOn(call, app, body);
    if (body.dry_run) {
      const { deliveries: _, ...counted } = await dryRun(call, selection, body.cursor);
      return [200, counted];
    }

    requireNoCursor(body);
    if ((await countRunningJobs(relay.db, tenant.id, "erase")) >= MAX_RUNNING_ERASURES) {
      const detail = `${MAX_RUNNING_ERASURES} erasures are running, which is the most that an account may have.`;
      throw new RelayError("rate_limited", detail, "Wait for one to end.");
    }
    const createdAt = new Date(relay.nowMs());
    const id = newId(createdAt.getTime());
    const job = { id, type: "erase", status: "running", createdAt, result: { erased: 0 }, error: null } as const;
    const sealedInput = jobInputRecord.seal(relay.keyring, tenant.id, id, { selection });
    await insertJob(relay.db, { ...job, tenantId: tenant.id, appId: app.id, dueAt: createdAt, sealedInput });
    await withdrawIfKeysChanged(call, app, body, () => cancelJob(relay.db, tenant.id, id));
    call.audit.made({ id, app: app.slug }, auditedSelection(body));
    await relay.wake([jobWork(id)]);
    return [202, { job: showJob(job) }];
  },
});
