import { readFileSync } from "node:fs";
import type { App, Client, Destination, RouteRequest } from "@anyhook/sdk/client";
import type { Command } from "commander";
import { chooseApp, connect, findDestination } from "../connection.ts";
import { printIndented } from "../events/view.ts";
import { CommandError, usageError } from "../failure.ts";
import { appOption, examples, jsonOption } from "../options.ts";
import { print, printJson, printTable, styled } from "../terminal/output.ts";

type Fields = NonNullable<RouteRequest<"PATCH /apps/{slug}/destinations/{id}">["body"]>;

interface Options extends Fields {
  app?: string;
  options?: string;
  routingKey?: string;
  json?: boolean;
}

const STANDARD_INPUT = 0;

/** Credentials come in a file, since a command line shows in the shell's history and the list of processes. */
function readOptionsFile(path: string): Fields {
  const source = path === "-" ? "Standard input" : path;
  let bytes: Buffer;
  try {
    bytes = readFileSync(path === "-" ? STANDARD_INPUT : path);
  } catch (error) {
    throw usageError(`${source} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
  try {
    // PowerShell's > writes UTF-16.
    const given = JSON.parse(new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes));
    if (given.constructor === Object) return given;
  } catch {
    // The parser's own message would quote the text, which may be a secret.
  }
  throw usageError(`${source} must hold one JSON object, such as {"delay": "30s"}.`);
}

/** A flag wins over the file. */
const fieldsOf = ({ app, options, json, routingKey, ...flags }: Options): Fields => ({
  ...(options && readOptionsFile(options)),
  ...flags,
  ...(routingKey !== undefined && { routing_key: routingKey }),
});

async function find(client: Client, text: string | undefined, slug?: string) {
  const apps =
    slug === undefined && text !== undefined ? (await client.call("GET /apps")).apps : [await chooseApp(client, slug)];
  const { id } = text === undefined ? onlyDestination(apps[0] as App) : findDestination(apps, text);
  const app = apps.find(({ destinations }) => destinations.some((one) => one.id === id)) as App;
  return { slug: app.slug, id };
}

function onlyDestination({ slug, destinations }: App): Destination {
  const [only, another] = destinations.filter(({ url }) => url);
  if (only && !another) return only;
  throw usageError(`The app ${slug} has ${only ? "several destinations. Name one" : "no destination with a URL"}.`);
}

function printDestination({ id, name, kind, url, auth }: Destination, secret?: string): void {
  const rows = {
    Destination: id,
    Name: name,
    Kind: kind,
    URL: url,
    Authentication: auth?.type,
    "Signing secret": secret,
  };
  printTable(Object.entries(rows).filter((row): row is [string, string] => Boolean(row[1])));
}

async function add(url: string | undefined, options: Options): Promise<void> {
  const body = fieldsOf(url === undefined ? options : { ...options, url });
  const client = connect(process.env);
  const { slug } = await chooseApp(client, options.app);
  const answer = await client.call("POST /apps/{slug}/destinations", { params: { slug }, body });
  await (options.json ? printJson(answer) : printDestination(answer.added, answer.signing_secret));
}

async function change(text: string, options: Options): Promise<void> {
  const body = fieldsOf(options);
  if (Object.keys(body).length === 0) throw usageError("Say what to change, with --options or another flag.");
  const client = connect(process.env);
  const params = await find(client, text, options.app);
  const { destination } = await client.call("PATCH /apps/{slug}/destinations/{id}", { params, body });
  await (options.json ? printJson(destination) : printDestination(destination));
}

async function test(text: string | undefined, { script, ...options }: Options & { script: boolean }): Promise<void> {
  const body = { ...fieldsOf(options), ...(!script && { transform: null }) };
  const client = connect(process.env);
  const params = await find(client, text, options.app);
  const result = await client.call("POST /apps/{slug}/destinations/{id}/test", { params, body });
  const { succeeded, response_status: status, response_body: answer, error, duration_ms: ms, logs, sent } = result;
  if (options.json) await printJson(result);
  else {
    print(
      succeeded ? styled("green", "Accepted") : styled("red", "Failed"),
      status ? ` with ${status}` : "",
      ` after ${ms} ms.`,
    );
    for (const words of [error, answer]) if (words) printIndented(words);
    if (logs?.length) printIndented(`The script logged:\n${logs.join("\n")}`);
    if (sent) printIndented(`The script sent:\n${sent.body}`);
    else if (logs) print("To test the destination alone, add --no-script.");
  }
  if (!succeeded) throw new CommandError("The destination did not accept the test.");
}

const withFields = (command: Command) =>
  command
    .addOption(appOption())
    .option("--name <name>", "what people call it")
    .option("--delay <duration>", "a wait before each event's first attempt")
    .option("--signature <form>", "anyhook or standard-webhooks")
    .option("--exchange <name>", "for amqp")
    .option("--routing-key <key>", "for amqp")
    .option("--options <file>", "any other options, credentials included, as JSON; - is standard input")
    .addOption(jsonOption());

export function addDestinations(program: Command): void {
  const destinations = program
    .command("destinations")
    .description("add a destination, change one, or send one a test")
    .addHelpText(
      "after",
      examples(
        "anyhook destinations add https://billing.example.com/hooks --name billing --options auth.json",
        "anyhook destinations add https://sqs.us-east-1.amazonaws.com/123456789012/orders --kind sqs --options auth.json",
        "anyhook destinations change billing --delay 30s",
        "anyhook destinations test billing",
      ),
    );
  withFields(destinations.command("add"))
    .description("add a destination, and print its signing secret, which is shown this once")
    .argument("[url]", "unless it is in the options")
    .option("--kind <kind>", "http, sqs, s3, amqp or pull")
    .action(add);
  withFields(destinations.command("change"))
    .description("change the options that are given, and leave the others")
    .argument("<destination>", "its name, id or URL")
    .option("--url <url>", "its new URL")
    .action(change);
  withFields(destinations.command("test"))
    .description("send a signed test event and print the answer; options are tried, and not saved")
    .argument("[destination]", "its name, id or URL, where the app has several")
    .option("--no-script", "do not run its script on the test event")
    .action(test);
}
