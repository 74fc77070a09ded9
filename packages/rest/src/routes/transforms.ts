import { Buffer } from "node:buffer";
import {
  applyScript,
  credentialsOf,
  forwardedHeaders,
  forwardedPayload,
  maskerOf,
  maskHeaders,
  messageOf,
  type Payload,
  type Transformation,
} from "@anyhook/core";
import { z } from "@hono/zod-openapi";
import { requireAppById, requireAppOfDestination, requireDestination } from "../apps/store.ts";
import { buildScript, sandboxBusy, scriptFields } from "../apps/transform.ts";
import { requireEvent, requirePayload } from "../events/find.ts";
import { id } from "../input/fields.ts";
import { invalid } from "../input/parse.ts";
import { type Caller, route } from "../route.ts";

const givenRequest = z.strictObject({
  method: z.string().trim().toUpperCase().optional().meta({ default: "POST" }),
  headers: z.record(z.string(), z.string()).optional(),
  body: z.string().meta({ description: "As text, also where it is JSON." }),
  query: z.string().optional(),
  path: z.string().optional(),
});

const trialView = z
  .object({
    request: z
      .object({
        method: z.string(),
        url: z.string().nullable().meta({ description: "Set where the script gave a URL in place of path and query." }),
        path: z.string(),
        query: z.string(),
        headers: z.record(z.string(), z.string()),
        body: z.string(),
      })
      .nullable()
      .meta({ description: "What would be signed and sent. Null where the script skipped or failed." }),
    changed: z.boolean().meta({ description: "Whether that differs from what would be sent with no script." }),
    skipped: z.boolean(),
    logs: z.array(z.string()),
    error: z.string().nullable(),
    line: z.int().nullable().meta({ description: "The line of the error, where it is known." }),
  })
  .meta({ id: "TransformTrial" });

type Subject = Pick<Transformation, "payload" | "sender"> & {
  about: Pick<Transformation["context"], "eventId" | "eventType" | "appSlug">;
};

function fromRequest({
  method = "POST",
  headers = {},
  body,
  query,
  path = "",
}: z.output<typeof givenRequest>): Subject {
  const payload: Payload = {
    method,
    base: "",
    path: path === "" || path.startsWith("/") ? path : `/${path}`,
    query: query?.replace(/^\?/, "") || null,
    // The body is given as text, so it is not compressed, whatever the headers that were pasted with it say.
    headers: Object.entries(headers)
      .map(([name, value]): [string, string] => [name.toLowerCase(), value])
      .filter(([name]) => name !== "content-encoding"),
    body: Buffer.from(body),
  };
  return { payload, sender: { source: null, options: {} }, about: { eventId: null, eventType: null, appSlug: null } };
}

/** The script sees the event's credentials masked, as its page shows them. */
async function fromEvent(caller: Caller, eventId: string): Promise<Subject> {
  const event = await requireEvent(caller, eventId);
  const [app, payload] = await Promise.all([requireAppById(caller, event.appId), requirePayload(caller, event)]);
  return {
    payload: { ...payload, headers: maskHeaders(payload.headers, credentialsOf([app])) },
    sender: { source: event.source, options: event.source === app.source ? app.config.providerOptions : {} },
    about: { eventId: event.id, eventType: event.eventType, appSlug: app.slug },
  };
}

function shown(payload: Payload, url: string | null, mask: (text: string) => string) {
  const headers = [...forwardedHeaders(payload.headers)].sort().map(([name, value]) => [name, mask(value)]);
  return {
    method: payload.method,
    url: url && mask(url),
    path: mask(payload.path),
    query: mask(payload.query ?? ""),
    headers: Object.fromEntries(headers),
    body: mask(messageOf(payload).inflated()?.toString() ?? ""),
  };
}

export const transformTestRoute = route({
  method: "post",
  path: "/transforms/test",
  summary: "Run a script on a stored event or on a given request, and send nothing",
  access: "configure",
  action: null,
  body: z.strictObject({
    ...scriptFields,
    event_id: id.optional(),
    request: givenRequest.optional(),
    destination_id: id.optional().meta({
      description: "Gives the script this destination's URL and name, and the stored values of masked variables.",
    }),
  }),
  responses: { 200: trialView },
  async handle(call) {
    const { event_id: eventId, request, destination_id: destinationId = null } = call.body;
    if (eventId && request) throw invalid("event_id", "and request cannot both be given");
    const subject = request ? fromRequest(request) : eventId ? await fromEvent(call, eventId) : undefined;
    if (!subject) throw invalid("event_id", "or request is required");
    const destination = destinationId
      ? requireDestination(await requireAppOfDestination(call, destinationId), destinationId)
      : undefined;
    const stored = destination?.config.transform;
    const { sender, about } = subject;
    const payload = destination ? forwardedPayload(destination.config, subject.payload) : subject.payload;
    const trial = await applyScript(call.relay, {
      ...{ accountId: call.tenant.id, payload, sender },
      script: buildScript({ ...call.body, env: call.body.env ?? stored?.env }, stored, ""),
      url: destination?.kind === "http" ? destination.config.url : null,
      context: { ...about, destinationId, destinationName: destination?.config.name ?? null },
    });
    if (!trial) throw sandboxBusy();

    const mask = maskerOf(Object.values(stored?.env ?? {}));
    const made = trial.ended === "returned" ? shown(trial.request.payload, trial.request.url ?? null, mask) : null;
    return [
      200,
      {
        request: made,
        changed: made !== null && JSON.stringify(made) !== JSON.stringify(shown(payload, null, mask)),
        skipped: trial.ended === "skipped",
        logs: trial.logs.map(mask),
        error: trial.ended === "failed" ? mask(trial.error) : null,
        line: trial.ended === "failed" ? trial.line : null,
      },
    ];
  },
});
