// The steps that a replay and an erasure share: ask, start once, and follow to the end.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Command } from "commander";
import { asCommandError, CommandError, isPassing, usageError } from "../failure.ts";
import { interruptibly } from "../interrupt.ts";
import { jsonOption } from "../options.ts";
import { POLL_INTERVAL_MS, patiently } from "../patience.ts";
import { note } from "../terminal/output.ts";
import { ask, canAsk } from "../terminal/prompt.ts";

export type ActionOptions = Partial<Record<"yes" | "dryRun" | "json", boolean>> & { wait: boolean };

export const withActionOptions = (command: Command) =>
  command
    .option("--dry-run", "only count")
    .option("-y, --yes", "do not ask")
    .option("--no-wait", "return once it has started")
    .addOption(jsonOption());

export async function confirm(
  summary: string,
  { yes }: Pick<ActionOptions, "yes">,
  words: Record<"verb" | "question" | "declined", string>,
) {
  if (!yes && !canAsk()) throw usageError(`${summary} There is no terminal to ask on, so add --yes to ${words.verb}.`);
  note(summary);
  if (!yes && !/^y(es)?$/i.test(await ask(`${words.question} [y/N]`))) throw new CommandError(words.declined);
}

/** A 429 is an answer, and says that nothing has begun. */
const isLostAnswer = (error: unknown) => isPassing(error) && error.status !== 429;

/** Sends the request again if its answer is lost. The key keeps the relay from carrying it out twice. */
export async function startOnce<Result>(start: (headers: { "Idempotency-Key": string }) => Promise<Result>) {
  const headers = { "Idempotency-Key": randomUUID() };
  return patiently(() => start(headers), { repeatsAfter: isLostAnswer }).catch((error) => {
    if (!isLostAnswer(error)) throw error;
    const { message, exitCode } = asCommandError(error);
    throw new CommandError(
      `${message} It may have started, so look at \`anyhook jobs\` before trying again.`,
      exitCode,
    );
  });
}

interface Steps<Work> {
  show(work: Work): void;
  read(signal: AbortSignal): Promise<Work>;
  cancel(): Promise<Work>;
}

/** Ctrl-C cancels the work, since the relay would otherwise go on with it. */
export function follow<Work extends { id: string; status: string }>(noun: string, started: Work, steps: Steps<Work>) {
  return interruptibly(async (signal) => {
    note(`${noun} ${started.id} has started. Ctrl-C cancels it.`);
    try {
      let work = started;
      while (work.status === "running") {
        steps.show(work);
        await sleep(POLL_INTERVAL_MS, undefined, { signal });
        work = await patiently(() => steps.read(signal));
      }
      return work;
    } catch (error) {
      if (!signal.aborted) throw error;
      return steps.cancel();
    }
  }).catch((error): never => {
    const { message, exitCode } = asCommandError(error);
    throw new CommandError(`${message} ${noun} ${started.id} was not cancelled; \`anyhook jobs\` shows it.`, exitCode);
  });
}
