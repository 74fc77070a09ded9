import { listOf, oneOf } from "@anyhook/core";
import { ROLES, type Role } from "@anyhook/scheduler/roles";
import { type Command, InvalidArgumentError } from "commander";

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
    .action(async ({ role }: { role?: Role[] }) => {
      const { serve } = await import("@anyhook/server/commands");
      await serve(process.env, role ?? ROLES);
    });
}
