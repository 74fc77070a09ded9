import type { Caller } from "../route.ts";
import { requireApp, requireDestination } from "./store.ts";

/** What `anyhook listen` needs, without the right to take or change anyone else's deliveries. */
export const ownPullDestination = {
  rung: "operate" as const,
  to: "use a pull destination that it added",
  async when(call: Caller & { params: { slug: string; id: string } }): Promise<boolean> {
    const { config } = requireDestination(await requireApp(call, call.params.slug), call.params.id);
    return config.listenerId === call.actor.id;
  },
};
