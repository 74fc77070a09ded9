import { HOUR_MS, RelayError, sendTestEvent } from "@anyhook/core";
import { describeProviders } from "@anyhook/providers";
import { z } from "@hono/zod-openapi";
import { requireDestination, requireOwnApp } from "../apps/store.ts";
import { enforceRateLimit } from "../rate-limit.ts";
import { route } from "../route.ts";

const TIMEOUT_CHECKS_PER_HOUR = 30;
const TIMEOUT_CHECK_DEADLINE_S = 20;

const COMPARED_SOURCES = ["slack", "discord", "shopify", "github", "stripe", "twilio"];
/** Stripe's documentation gives no figure, so this is a cautious guess. */
const ESTIMATED_DEADLINES_S: Record<string, number> = { stripe: 10 };

const timingView = z.object({
  duration_ms: z.int(),
  response_status: z.int().nullable(),
  error: z.string().nullable(),
});
type Timing = z.output<typeof timingView>;

/** A 4xx passes, since a handler may well refuse a request that its provider did not sign. */
const answeredWithin = ({ response_status: status, duration_ms: ms }: Timing, seconds: number) =>
  status !== null && status < 500 && ms <= seconds * 1000;

function deadlinesFor(source: string | null, timeoutS: number, cold: Timing, warm: Timing) {
  return describeProviders()
    .filter(({ name }) => name === source || COMPARED_SOURCES.includes(name))
    .flatMap(({ name, responseDeadlineSeconds: published }) => {
      const seconds = published ?? ESTIMATED_DEADLINES_S[name];
      if (!seconds) return [];
      const isOk = (timing: Timing) => answeredWithin(timing, Math.min(seconds, timeoutS));
      return { provider: name, seconds, estimated: !published, cold_ok: isOk(cold), warm_ok: isOk(warm) };
    })
    .sort((a, b) => a.seconds - b.seconds);
}

export const timeoutCheckRoute = route({
  method: "post",
  path: "/apps/{slug}/destinations/{id}/timeout-check",
  summary: "Time two signed test requests to a destination, against providers' deadlines",
  access: "configure",
  action: "destination.timeout_check",
  responses: {
    200: z.object({
      cold: timingView,
      warm: timingView,
      timeout_s: z.int().meta({ description: "The destination's own." }),
      deadlines: z.array(
        z.object({
          provider: z.string(),
          seconds: z.number(),
          estimated: z.boolean().meta({ description: "True where the provider publishes no deadline." }),
          cold_ok: z.boolean().meta({ description: "Answered, with no 5xx, within both the deadline and timeout_s." }),
          warm_ok: z.boolean(),
        }),
      ),
    }),
  },
  async handle(call) {
    const { relay, tenant, host, params } = call;
    const app = await requireOwnApp(call, params.slug);
    const destination = requireDestination(app, params.id);
    const { kind, timeoutS } = destination;
    if (kind !== "http")
      throw new RelayError("conflict", `A destination of the kind ${kind} has no URL of a handler to time.`);
    await enforceRateLimit(relay, {
      key: `timeout checks ${tenant.id}`,
      uses: TIMEOUT_CHECKS_PER_HOUR,
      windowMs: HOUR_MS,
      detail: `An account may run ${TIMEOUT_CHECKS_PER_HOUR} timeout checks an hour.`,
    });

    async function time(): Promise<Timing> {
      const { durationMs, responseStatus, error } = await sendTestEvent(
        relay,
        host.send,
        destination,
        "anyhook.timeout_check",
        TIMEOUT_CHECK_DEADLINE_S,
      );
      return { duration_ms: durationMs, response_status: responseStatus, error };
    }
    const cold = await time();
    const warm = await time();
    return [200, { cold, warm, timeout_s: timeoutS, deadlines: deadlinesFor(app.source, timeoutS, cold, warm) }];
  },
});
