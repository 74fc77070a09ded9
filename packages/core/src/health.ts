import { withDeadline } from "./deadline.ts";
import { type Answer, unavailable } from "./errors.ts";
import type { Relay } from "./relay.ts";
import { SECOND_MS } from "./units.ts";

/** A database that takes longer is reported as away. */
export const READINESS_DEADLINE_MS = 2 * SECOND_MS;

const ok = (): Answer => ({ status: 200, headers: { "content-type": "application/json" }, body: '{"status":"ok"}' });
const notReady = () => unavailable("The database is not answering.");

/** The answer to `/healthz` or `/readyz`, or null for any other target. */
export function healthAnswer({ db }: Relay, target: string): Promise<Answer> | null {
  const check = /^\/(healthz|readyz)(\?|$)/.exec(target)?.[1];
  if (!check) return null;
  if (check === "healthz") return Promise.resolve(ok());
  return withDeadline(db.query("select 1"), READINESS_DEADLINE_MS, notReady).then(ok, () => notReady().toAnswer());
}
