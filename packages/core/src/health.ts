import { isMigrating, isWritable } from "@anyhook/db";
import { withDeadline } from "./deadline.ts";
import { type Answer, beingMigrated, unavailable } from "./errors.ts";
import type { Relay } from "./relay.ts";
import { SECOND_MS } from "./units.ts";

/** A database that takes longer to answer is reported as away. */
export const READINESS_DEADLINE_MS = 2 * SECOND_MS;

const ok = (): Answer => ({ status: 200, headers: { "content-type": "application/json" }, body: '{"status":"ok"}' });
const away = () => unavailable("The database is not answering.");

/** Ready means that an event could be stored in the database now. */
function readiness({ db }: Relay): Promise<Answer> {
  return withDeadline(isWritable(db), READINESS_DEADLINE_MS, away).then(
    (writable) => (writable ? ok() : unavailable("The database is read-only.").toAnswer()),
    (error) => (isMigrating(error) ? beingMigrated() : away()).toAnswer(),
  );
}

/** The answer to `/healthz` or `/readyz`, or null for any other target. */
export function healthAnswer(relay: Relay, target: string): Promise<Answer> | null {
  const check = /^\/(healthz|readyz)(\?|$)/.exec(target)?.[1];
  if (!check) return null;
  return check === "healthz" ? Promise.resolve(ok()) : readiness(relay);
}
