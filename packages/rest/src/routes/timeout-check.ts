import { HOUR_MS, RelayError, timeTestRequest } from "@anyhook/core";
import { describeProviders } from "@anyhook/providers";
import { z } from "@hono/zod-openapi";
import { requireDestination, requireOwnApp } from "../apps/store.ts";
import { enforceRateLimit } from "../rate-limit.ts";
import { route } from "../route.ts";

const TIMEOUT_CHECKS_PER_HOUR = 30;
const TIMEOUT_CHECK_DEADLINE_S = 20;

const COMPARED_SOURCES = ["slack", "discord", "shopify", "github", "twilio"];

const timingView = z.object({
  duration_ms: z.int(),
  response_status: z.int().nullable(),
  error: z.string().nullable(),
});
type Timing = z.output<typeof timingView>;

const answeredWithin = (timing: Timing, seconds: number) =>
  timing.response_status !== null && timing.duration_ms <= seconds * 1000;

function deadlinesFor(cold: Timing, warm: Timing) {
  return describeProviders()
    .flatMap(({ name, responseDeadlineSeconds: seconds }) =>
      seconds && COMPARED_SOURCES.includes(name)
        ? [{ provider: name, seconds, cold_ok: answeredWithin(cold, seconds), warm_ok: answeredWithin(warm, seconds) }]
        : [],
    )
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
      deadlines: z.array(
        z.object({ provider: z.string(), seconds: z.number(), cold_ok: z.boolean(), warm_ok: z.boolean() }),
      ),
    }),
  },
  async handle(call) {
    const { relay, tenant, host, params } = call;
    const app = await requireOwnApp(call, params.slug);
    const { config } = requireDestination(app, params.id);
    if (config.url === null) throw new RelayError("conflict", "A pull destination has no URL to time.");
    const destination = { ...config, url: config.url };
    await enforceRateLimit(relay, {
      key: `timeout checks ${tenant.id}`,
      uses: TIMEOUT_CHECKS_PER_HOUR,
      windowMs: HOUR_MS,
      detail: `An account may run ${TIMEOUT_CHECKS_PER_HOUR} timeout checks an hour.`,
    });

    async function time(): Promise<Timing> {
      const { durationMs, responseStatus, error } = await timeTestRequest(
        relay,
        host.send,
        destination,
        TIMEOUT_CHECK_DEADLINE_S,
      );
      return { duration_ms: durationMs, response_status: responseStatus, error };
    }
    const cold = await time();
    const warm = await time();
    return [200, { cold, warm, deadlines: deadlinesFor(cold, warm) }];
  },
});
