import { wholeNumber } from "@anyhook/testkit/whole-number";
import { Command, Option } from "commander";
import { batches } from "./batches.ts";
import { migration } from "./migration.ts";
import { outage } from "./outage.ts";
import { HOSTS, type StormOptions, storm } from "./storm.ts";
import { uploads } from "./uploads.ts";

const finish = (passed: boolean) => process.exit(passed ? 0 : 1);

const program = new Command("pnpm chaos").description(
  "Compares what real relays acknowledged with what arrived. It needs Linux, and Postgres installed.",
);

program
  .command("storm", { isDefault: true })
  .description("relays under load, with kill -9, cut connections, a full spool and, on edge, failing queues and R2")
  .addOption(new Option("--host <name>", "two processes, or the Workers").choices(Object.keys(HOSTS)).default("node"))
  .option("--events <count>", "how many events to send, at least (default: 50000 on node, 2000 on edge)", wholeNumber)
  .option("--faults <count>", "how many faults (default: each kind once)", wholeNumber)
  .option("--seed <seed>", "decides the faults and their order", wholeNumber, 1)
  .option("--bucket", "on node, also move bodies to a failing bucket and erase events; it needs minio on the PATH")
  .addOption(
    new Option("--plant <name>", "run a relay with this bug put in").choices(
      Object.values(HOSTS).map(({ plant }) => plant),
    ),
  )
  .action(async (options: Omit<StormOptions, "events">) => {
    const { events, plant } = HOSTS[options.host];
    if (options.plant && options.plant !== plant)
      program.error(`error: on ${options.host}, --plant takes only ${plant}`);
    if (options.bucket && options.host !== "node") program.error("error: --bucket is for --host node");
    finish(await storm({ events, ...options }));
  });

program
  .command("outage")
  .description("with Postgres stopped, every request must get 200 within a second")
  .option("--seconds <count>", "how long Postgres is stopped", wholeNumber, 60)
  .option("--rate <count>", "events a second (default: 200 on node, 20 on edge)", wholeNumber)
  .addOption(new Option("--host <name>", "only this host").choices(["node", "edge"]))
  .action(async ({ seconds, rate, host }) => {
    const passed: boolean[] = [];
    if (host !== "edge") passed.push(await outage("node", { seconds, rate: rate ?? 200 }));
    if (host !== "node") passed.push(await outage("edge", { seconds, rate: rate ?? 20 }));
    finish(!passed.includes(false));
  });

program
  .command("batches")
  .description("through kill -9 and cut connections, each batch that is split must be stored whole or not at all")
  .option("--faults <count>", "how many faults", wholeNumber, 20)
  .option("--seed <seed>", "decides the faults, their order and the batches' sizes", wholeNumber, 1)
  .addOption(new Option("--plant <name>", "run a relay with this bug put in").choices(["commit-in-parts"]))
  .action(async (options) => finish(await batches(options)));

program
  .command("uploads")
  .description("simultaneous uploads of 25 MiB must keep the relay under 1 GiB")
  .option("--count <count>", "how many", wholeNumber, 200)
  .action(async ({ count }) => finish(await uploads(count)));

program
  .command("migration")
  .description("while a migration indexes the events, every request must get 200 within a second")
  .option("--events <count>", "how many events are stored first", wholeNumber, 1_000_000)
  .addOption(new Option("--plant <name>", "migrate with this bug put in").choices(["blocking-index"]))
  .action(async (options) => finish(await migration(options)));

await program.parseAsync();
