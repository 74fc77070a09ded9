import { listOf, oneOf } from "@anyhook/core";
import { ROLES, type Role } from "@anyhook/server/roles";
import { Command, InvalidArgumentError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { CommandError, callAdminApi } from "./admin-api.ts";

function parseRoles(text: string, earlier: Role[] = []): Role[] {
  const kind = listOf(oneOf(ROLES));
  const roles = kind.parse(text);
  if (!roles) throw new InvalidArgumentError(`It must be ${kind.expected}.`);
  return [...earlier, ...roles];
}

const program = new Command("anyhook").description(manifest.description).version(manifest.version);

program
  .command("serve")
  .description("run the relay, on the embedded database unless DATABASE_URL is set")
  .option("--role <roles>", `which of ${ROLES.join(",")} this process runs (default: all)`, parseRoles)
  .action(async ({ role }: { role?: Role[] }) => {
    const { serve } = await import("@anyhook/server/serve");
    await serve(process.env, role ?? ROLES);
  });

program
  .command("admin")
  .description("manage a running relay, with its admin token")
  .command("reset-password")
  .description("give a person a new random password, print it, and sign them out")
  .argument("<email>", "the email that they sign in with")
  .action(async (email: string) => {
    const password = await callAdminApi(process.env, "reset-password", { email }, "password");
    // The password alone is on standard output, so that it can be piped.
    console.error(`${email.trim()} is signed out everywhere. The new password, shown this once:`);
    console.log(password);
  });

await program.parseAsync().catch((error) => {
  if (!(error instanceof CommandError)) throw error;
  console.error(`anyhook: ${error.message}`);
  process.exitCode = 1;
});
