import { insertMailJob } from "@anyhook/db";
import { newId } from "../ids.ts";
import { handOver, type Mail, mailFaultOf, RecipientRefusedError } from "../mail.ts";
import { type Relay, slowJobWork } from "../relay.ts";
import { jsonFormat } from "../sealing/records.ts";
import { SECOND_MS } from "../units.ts";
import type { JobDefinition } from "./job.ts";

/** The wait after a failure doubles from one second up to this. */
const LONGEST_MAIL_WAIT_MS = 900 * SECOND_MS;
/** A message belongs to the relay, so no account lists it among its jobs. */
const NO_TENANT = "";

const mailRecord = jsonFormat<Mail & { expiresAtMs: number }>("job");

/**
 * Stores a message, which is tried until `expiresAtMs`, when its link is of no more use. Null sends nothing, and takes
 * the same steps, so that the time of an answer does not show whether mail was sent.
 */
export async function queueMail(relay: Relay, mail: Mail | null, expiresAtMs: number): Promise<void> {
  const id = newId(relay.nowMs());
  await insertMailJob(relay.db, id, mail && mailRecord.seal(relay.keyring, NO_TENANT, id, { ...mail, expiresAtMs }));
  await relay.wake([slowJobWork(id)]);
}

export const mailJob: JobDefinition = {
  async step(relay, { id, sealedInput, failures }) {
    if (!sealedInput) return { endStatus: "cancelled" };
    const { expiresAtMs, ...mail } = mailRecord.open(relay.keyring, NO_TENANT, id, sealedInput);
    if (expiresAtMs <= relay.nowMs()) {
      relay.log.error({ job: id }, "a message was given up, as its link has expired");
      return { endStatus: "failed", error: "Its link expired before it could be sent." };
    }
    try {
      await handOver(relay, mail);
      return { endStatus: "done" };
    } catch (fault) {
      const error = mailFaultOf(fault);
      relay.log.warn({ job: id, cause: error }, "a message was not sent");
      if (fault instanceof RecipientRefusedError) return { endStatus: "failed", error };
      return { waitMs: Math.min(2 ** failures * SECOND_MS, LONGEST_MAIL_WAIT_MS), error };
    }
  },
};
