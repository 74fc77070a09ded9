import { Buffer } from "node:buffer";
import { ApiError, type Client, type EventQuery, waitOutRateLimit } from "@anyhook/sdk/client";
import { CommandError } from "../failure.ts";
import { countOf, note, printJson } from "../terminal/output.ts";
import { readLog } from "./search.ts";

/** Events that an export reads at once. Each may hold a whole body in memory. */
const EXPORT_BATCH_EVENTS = 4;

async function readWhole(client: Client, id: string) {
  const { event } = await waitOutRateLimit(() => client.call("GET /events/{id}", { params: { id } }));
  if (event.inboundBody !== null) return event;
  const body = await waitOutRateLimit(() => client.call("GET /events/{id}/body", { params: { id } }));
  return { ...event, inboundBodyBase64: Buffer.from(body).toString("base64") };
}

/** One event a line, newest first. */
export async function exportEvents(client: Client, query: EventQuery): Promise<void> {
  let [written, unreadable] = [0, 0];

  function skip(id: string, error: unknown): undefined {
    // Deleted since it was listed.
    if (error instanceof ApiError && error.code === "not_found") return;
    if (!(error instanceof ApiError && error.code === "internal_error")) throw error;
    // One damaged event must not keep all the older ones in.
    note(`${id} is left out: ${error.detail}`);
    unreadable++;
  }

  async function write(ids: string[]): Promise<void> {
    const events = await Promise.all(ids.map((id) => readWhole(client, id).catch((error) => skip(id, error))));
    for (const event of events.filter(Boolean)) {
      await printJson(event);
      written++;
    }
  }

  const batch: string[] = [];
  const stopped = await readLog(client, query, async ({ id }) => {
    if (batch.push(id) === EXPORT_BATCH_EVENTS) await write(batch.splice(0));
  });
  await write(batch);

  const exported = `Exported ${countOf(written, "event")}`;
  if (stopped) throw new CommandError(`${stopped.message} ${exported}.`);
  if (unreadable > 0) throw new CommandError(`${exported}, but not the ${unreadable} above. See the relay's log.`);
  note(`${exported}.`);
}
