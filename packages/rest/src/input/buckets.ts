import { bucketsOf } from "@anyhook/core";
import { z } from "@hono/zod-openapi";
import { idRange } from "../events/selection.ts";
import { count } from "./fields.ts";
import { time } from "./time.ts";

const DEFAULT_BUCKETS = 60;
const MAX_BUCKETS = 200;

export const bucketsQuery = z.strictObject({
  since: time,
  until: time,
  buckets: count(MAX_BUCKETS).default(DEFAULT_BUCKETS),
});

export function bucketsFrom({ since, until, buckets }: z.output<typeof bucketsQuery>) {
  idRange("since", since, "until", until);
  return bucketsOf({ fromMs: since, toMs: until }, buckets);
}

export const spanView = z.object({ start: z.iso.datetime(), end: z.iso.datetime() });

export const showSpan = ({ fromMs, toMs }: { fromMs: number; toMs: number }) => ({
  start: new Date(fromMs).toISOString(),
  end: new Date(toMs).toISOString(),
});
