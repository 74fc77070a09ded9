import { randomUUID } from "node:crypto";
import type { InboundRequest } from "@anyhook/providers";
import { signableSample, signableSources } from "@anyhook/providers/samples/signable";
import type { App, Client } from "@anyhook/sdk/client";
import type { Command } from "commander";
import { chooseApp, connect } from "../connection.ts";
import { CommandError, EXIT, usageError } from "../failure.ts";
import { appOption, examples, jsonOption, providerSecretOption } from "../options.ts";
import { note, print, printJson } from "../terminal/output.ts";
import { ask, canAsk } from "../terminal/prompt.ts";

const TRIGGER_TIMEOUT_MS = 30_000;

async function requireSignable(client: Client, source: string): Promise<void> {
  if (signableSources.includes(source)) return;
  const { providers } = await client.call("GET /providers");
  throw usageError(
    providers.some(({ name }) => name === source)
      ? `A ${source} sample cannot be signed from an app's secret alone. Send a test event from the sender itself.`
      : `There is no provider named ${source}. Use one of: ${signableSources.join(", ")}.`,
  );
}

/** The relay never reads a provider's secret back, so it must come from whoever runs the command. */
async function askForSecret({ slug, source }: App): Promise<string> {
  const secret = canAsk() && (await ask(`The ${source} secret of ${slug}:`, { hidden: true }));
  if (secret) return secret;
  throw usageError(
    `The app ${slug} checks signatures, and the relay never gives a secret back. Set ANYHOOK_PROVIDER_SECRET, or add --secret.`,
  );
}

/** A 401 gives no reason, so the app's settings must tell. */
function whyRejected({ allowedAddresses, providerSecretCount }: App): string {
  const secret = "Give the secret that the app was saved with.";
  if (!allowedAddresses) return `The relay rejected the sample's signature. ${secret}`;
  const address = "The relay rejected the sample. This machine must be among the app's allowed_addresses.";
  return providerSecretCount > 0 ? `${address} If it is, the signature was wrong. ${secret}` : address;
}

async function post(app: App, { url, method, headers, body }: InboundRequest): Promise<string> {
  if ([...headers.values()].some((value) => /[^ -~]/.test(value))) {
    throw usageError("This provider sends the type or the secret in a header. Write both in printable ASCII.");
  }
  const response = await fetch(url, {
    method,
    headers: [...headers],
    body,
    redirect: "manual",
    signal: AbortSignal.timeout(TRIGGER_TIMEOUT_MS),
  }).catch((error) => {
    const cause = `${new URL(url).origin} did not answer (${error.cause?.code ?? error.name}).`;
    throw new CommandError(`${cause} Check the relay's ANYHOOK_INGEST_URL.`, EXIT.unreachable);
  });
  const answer: { detail?: string; fix?: string } = Object(await response.json().catch(() => null));
  const eventId = response.headers.get("x-anyhook-event-id");
  if (response.ok && eventId) return eventId;
  if (response.status === 401) throw new CommandError(whyRejected(app));
  const reason = answer.detail ? [answer.detail, answer.fix].join(" ").trim() : "It stored no event. Try another type.";
  const exitCode = response.status === 429 || response.status >= 500 ? EXIT.unreachable : EXIT.failed;
  throw new CommandError(`The inbound URL answered ${response.status}. ${reason}`, exitCode);
}

async function trigger(
  provider: string,
  givenType: string | undefined,
  options: { app?: string; secret?: string; json?: boolean },
) {
  const source = provider.trim().toLowerCase();
  const type = givenType?.trim() || undefined;
  const client = connect(process.env);
  await requireSignable(client, source);
  if (type && !signableSample(source, {}).eventType) throw usageError(`${source} events have no type. Leave it out.`);

  const app = await chooseApp(client, options.app, (each) => each.source === source);
  if (app.source && app.source !== source) {
    throw usageError(`The app ${app.slug} takes ${app.source} events. Trigger those, or name another with --app.`);
  }
  const isChecked = app.providerSecretCount > 0;
  const secret = options.secret || (isChecked ? await askForSecret(app) : undefined);

  const sample = signableSample(source, { secret, type });
  const id = await post(app, sample.event(app.inboundUrl, Date.now(), `sample_${randomUUID()}`));
  if (options.json) return printJson({ id, appSlug: app.slug, source, eventType: sample.eventType });
  print(`Sent ${[source, sample.eventType].join(" ").trim()} to ${app.slug}: ${id}`);
  if (!secret) note(`The app has no provider secret, so the sample is signed with a made-up one.`);
}

export function addTrigger(program: Command): void {
  program
    .command("trigger")
    .description("send an app a sample event, signed as its provider would")
    .argument("<provider>", signableSources.join(", "))
    .argument("[type]", "any event type; the sample's other fields stay the same")
    .addOption(appOption())
    .addOption(providerSecretOption("the provider's secret; asked for if the app has one"))
    .addOption(jsonOption())
    .addHelpText("after", examples("anyhook trigger stripe invoice.paid", "anyhook trigger github push --app ci"))
    .action(trigger);
}
