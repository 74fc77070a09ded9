import type { Command } from "commander";
import { type Made, planFile, type Step } from "../config/plan.ts";
import { readConfiguration, refusal } from "../config/read-file.ts";
import { noteWarnings, printChange, summaryOf, withoutVariables } from "../config/show-plan.ts";
import { connect } from "../connection.ts";
import { confirm } from "../events/action.ts";
import { asCommandError, CommandError, EXIT } from "../failure.ts";
import { examples, jsonOption } from "../options.ts";
import { countOf, note, print, printJson } from "../terminal/output.ts";

type Options = Partial<Record<"yes" | "dryRun" | "check" | "prune" | "json", true>>;

/** A secret goes only to a terminal, since anything else may be the log of a CI job. */
function showMade(made: Made): void {
  for (const [label, value, otherwise] of made)
    note(`${label}: ${otherwise && !process.stderr.isTTY ? `not shown outside a terminal. ${otherwise}` : value}`);
}

async function makeAll(steps: Step[]): Promise<void> {
  for (const { slug, make } of steps) {
    const made = await make().catch((error): never => {
      const { message, exitCode } = asCommandError(error);
      const where = slug ? `the app ${slug}` : "the alert channels";
      throw new CommandError(`Stopped at ${where}: ${message} Apply again to make the rest of the changes.`, exitCode);
    });
    showMade(made);
  }
}

async function apply(name: string, options: Options): Promise<void> {
  const client = connect(process.env);
  const file = readConfiguration(name, await client.call("GET /config/schema"), process.env);
  const { steps, problems, otherApps } = await planFile(client, file, options.prune ?? false);
  if (problems.length > 0) throw refusal(name, problems);

  for (const { slug, changes } of steps) {
    for (const change of changes.map((one) => withoutVariables(one, file, slug)))
      await (options.json ? printJson({ app_slug: slug ?? null, ...change }) : printChange(change, slug));
  }
  steps.forEach(noteWarnings);
  if (otherApps.length > 0) note(`Apps that are not in the file stay, unless with --prune: ${otherApps.join(", ")}.`);

  const changes = steps.flatMap((step) => step.changes);
  const isUnpruned = steps.some(({ unpruned }) => unpruned.length > 0);
  const say = options.json ? note : print;
  if (options.check && (changes.length > 0 || isUnpruned)) process.exitCode = EXIT.failed;
  if (changes.length === 0) return say(isUnpruned ? "No changes without --prune." : "No changes.");
  if (options.dryRun || options.check) return say(summaryOf(changes));

  await confirm(summaryOf(changes), options, { verb: "apply", question: "Apply?", declined: "Nothing was changed." });
  await makeAll(steps.filter((step) => step.changes.length > 0));
  say(`Made ${countOf(changes.length, "change")}.`);
}

export function addApply(program: Command): void {
  program
    .command("apply")
    .description("make the account's apps and alert channels as a file says, after showing the changes")
    .argument("[file]", "YAML or JSON", "anyhook.yaml")
    .option("-y, --yes", "do not ask")
    .option("--dry-run", "only show the changes")
    .option("--check", "only show them, and exit with 1 if anything differs")
    .option("--prune", "also remove the apps, destinations and alert channels that the file leaves out")
    .addOption(jsonOption())
    .addHelpText("after", examples("anyhook config export > anyhook.yaml", "anyhook apply", "anyhook apply --check"))
    .action(apply);
}
