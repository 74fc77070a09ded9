// A case starts against the previous release, and yields a stage to wait for it. These are the stages, in order.

/** The previous release still takes events and API calls, but delivers nothing and does no background work. */
export const WORK_STOPPED = "work stopped";

/** The previous release cannot reach its database, so it spools. Workers keep their spool elsewhere, and skip these cases. */
export const DATABASE_AWAY = "database away";

/** Today's code serves the same data at the same URL. */
export const UPGRADED = "upgraded";
