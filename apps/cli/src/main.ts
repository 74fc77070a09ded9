import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { addAdmin } from "./commands/admin.ts";
import { addApply } from "./commands/apply.ts";
import { addApps } from "./commands/apps.ts";
import { addAudit } from "./commands/audit.ts";
import { addClaimLink } from "./commands/claim-link.ts";
import { addConfig } from "./commands/config.ts";
import { addConnect } from "./commands/connect.ts";
import { addDestinations } from "./commands/destinations.ts";
import { addDrill } from "./commands/drill.ts";
import { addErase } from "./commands/erase.ts";
import { addEvents } from "./commands/events.ts";
import { addJobs } from "./commands/jobs.ts";
import { addKeys } from "./commands/keys.ts";
import { addListen } from "./commands/listen.ts";
import { addLogin } from "./commands/login.ts";
import { addMoveToPostgres } from "./commands/move-to-postgres.ts";
import { addQuickstart } from "./commands/quickstart.ts";
import { addReconcile } from "./commands/reconcile.ts";
import { addReplay } from "./commands/replay.ts";
import { addServe } from "./commands/serve.ts";
import { addTimeoutCheck } from "./commands/timeout-check.ts";
import { addTransform } from "./commands/transform.ts";
import { addTrigger } from "./commands/trigger.ts";
import { DEFAULT_RELAY_URL } from "./connection.ts";
import { asCommandError, EXIT } from "./failure.ts";
import { exitWhenOutputFails, note } from "./terminal/output.ts";

const HELP = `
Environment:
  ANYHOOK_API_BASE  the relay's public URL (default: that of the last login, or ${DEFAULT_RELAY_URL})
  ANYHOOK_API_KEY   the key (default: the one saved for that relay)

Exit codes: 0 done, ${EXIT.failed} failed, ${EXIT.usage} wrong usage, ${EXIT.unreachable} the relay is away or busy.`;

const oneLine = (commanderError: string) => commanderError.replace(/^error: |\n$/g, "").replaceAll("\n", " ");

const program = new Command("anyhook")
  .description(manifest.description)
  .version(manifest.version)
  .addHelpText("after", HELP)
  .configureOutput({ outputError: (text) => note(`anyhook: ${oneLine(text)}`) })
  .exitOverride(({ exitCode }) => process.exit(exitCode && EXIT.usage))
  .hook("preAction", (_, command) => {
    if (command.name() !== "serve") exitWhenOutputFails();
  });

addServe(program);
addQuickstart(program);
addClaimLink(program);
addLogin(program);
addListen(program);
addApps(program);
addDestinations(program);
addConnect(program);
addApply(program);
addConfig(program);
addReconcile(program);
addEvents(program);
addReplay(program);
addErase(program);
addJobs(program);
addKeys(program);
addAudit(program);
addTransform(program);
addTrigger(program);
addDrill(program);
addTimeoutCheck(program);
addAdmin(program);
addMoveToPostgres(program);

await program.parseAsync().catch((error) => {
  const { message, exitCode, details } = asCommandError(error);
  for (const detail of details) note(detail);
  note(`anyhook: ${message}`);
  process.exitCode = exitCode;
});
