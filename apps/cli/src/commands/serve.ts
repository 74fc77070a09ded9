import { availableParallelism } from "node:os";
import { integer, listOf, oneOf } from "@anyhook/core";
import { ROLES, type Role } from "@anyhook/scheduler/roles";
import { type Command, InvalidArgumentError } from "commander";

const MAX_PROCESSES = 64;
/** The connections of more would not fit in the 100 that Postgres allows by default. */
const MAX_AUTO_PROCESSES = 8;

type Processes = number | "auto";

function parseProcesses(text: string): Processes {
  const word = text.trim().toLowerCase();
  const processes = word === "auto" ? word : integer(1, MAX_PROCESSES).parse(word);
  if (!processes) throw new InvalidArgumentError(`It must be auto, or a whole number from 1 to ${MAX_PROCESSES}.`);
  return processes;
}

function parseRoles(text: string, earlier: Role[] = []): Role[] {
  const kind = listOf(oneOf(ROLES));
  const roles = kind.parse(text);
  if (!roles) throw new InvalidArgumentError(`It must be ${kind.expected}.`);
  return [...earlier, ...roles];
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("run the relay, on the embedded database unless DATABASE_URL is set")
    .option("--role <roles>", `which of ${ROLES.join(",")} this process runs (default: all)`, parseRoles)
    .option(
      "--processes <count>",
      `how many share the port, with Postgres; auto is one for each core, up to ${MAX_AUTO_PROCESSES}`,
      parseProcesses,
      1,
    )
    .action(async ({ role, processes }: { role?: Role[]; processes: Processes }) => {
      const { serve, serveInProcesses } = await import("@anyhook/server/commands");
      if (processes === 1) return serve(process.env, role ?? ROLES);
      const count = processes === "auto" ? Math.min(availableParallelism(), MAX_AUTO_PROCESSES) : processes;
      await serveInProcesses(process.env, role ?? ROLES, count);
    });
}
