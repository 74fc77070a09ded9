import type { App, Destination, RouteResult } from "@anyhook/sdk/client";
import type { Command } from "commander";
import { chooseApp, connect, findDestination } from "../connection.ts";
import { CommandError, usageError } from "../failure.ts";
import { appOption, DESTINATION_FLAG, examples, jsonOption } from "../options.ts";
import { note, print, printJson, printTable, styled } from "../terminal/output.ts";

type Check = RouteResult<"POST /apps/{slug}/destinations/{id}/timeout-check">;

function onlyDestination({ slug, destinations }: App): Destination {
  const withUrl = destinations.filter(({ kind }) => kind === "http");
  const [only, another] = withUrl;
  if (!only) throw new CommandError(`The app ${slug} has no destination with a URL. Add one in the dashboard.`);
  if (!another) return only;
  const urls = withUrl.map(({ url }) => url).join(", ");
  throw usageError(`The app ${slug} has several destinations. Name one with --destination: ${urls}.`);
}

function printCheck({ cold, warm, deadlines, timeout_s: ownS }: Check): void {
  const timingRow = (label: string, { duration_ms: ms, response_status: status, error }: Check["cold"]) => [
    label,
    `${ms} ms`,
    error ?? `${status}`,
  ];
  printTable([timingRow("cold", cold), timingRow("warm", warm)], ["REQUEST", "TIME", "ANSWER"]);
  print();
  const verdict = ({ response_status: status, duration_ms: ms }: Check["cold"], seconds: number, isOk: boolean) => {
    if (isOk) return Number(status) < 300 ? styled("green", "in time") : styled("yellow", `in time, but ${status}`);
    if (status === null || ms > seconds * 1000) return styled("red", "missed");
    return styled("red", status >= 500 ? `failed, ${status}` : `past its own ${ownS} s`);
  };
  printTable(
    deadlines.map(({ provider, seconds, estimated, cold_ok, warm_ok }) => [
      provider,
      `${estimated ? "about " : ""}${seconds} s`,
      verdict(cold, seconds, cold_ok),
      verdict(warm, seconds, warm_ok),
    ]),
    ["PROVIDER", "DEADLINE", "COLD", "WARM"],
  );
}

async function timeoutCheck(options: { app?: string; destination?: string; json?: boolean }): Promise<void> {
  const client = connect(process.env);
  const app = await chooseApp(client, options.app, ({ destinations }) =>
    destinations.some(({ kind }) => kind === "http"),
  );
  const { id, url } =
    options.destination === undefined ? onlyDestination(app) : findDestination([app], options.destination);

  if (url) note(`Sending two signed test requests to ${url}.`);
  const params = { slug: app.slug, id };
  const check = await client.call("POST /apps/{slug}/destinations/{id}/timeout-check", { params });
  await (options.json ? printJson(check) : printCheck(check));
  if (check.cold.response_status === null || check.warm.response_status === null) {
    throw new CommandError("The destination left a request unanswered. Check that the relay can reach it.");
  }
}

export function addTimeoutCheck(program: Command): void {
  program
    .command("timeout-check")
    .description("time a destination, cold and warm, against providers' deadlines")
    .addOption(appOption())
    .option(DESTINATION_FLAG, "the destination, where the app has several")
    .addOption(jsonOption())
    .addHelpText("after", examples("anyhook timeout-check --app shop"))
    .action(timeoutCheck);
}
