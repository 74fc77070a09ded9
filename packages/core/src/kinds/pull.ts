import { z } from "zod";
import type { Kind } from "./kind.ts";

/** A client such as `anyhook listen` fetches the deliveries and reports each result: see delivery/pull.ts. */
export const pull = { options: z.object({}) } satisfies Kind;
