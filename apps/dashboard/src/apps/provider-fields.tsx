import type { App, Provider } from "@anyhook/sdk/client";
import { useState } from "react";
import { fieldError } from "../api/client.ts";
import { useProviders } from "../api/queries.ts";
import { Checkbox, Input, More, type Values } from "../ui/form.tsx";
import { countOf } from "../ui/format.ts";
import { Fact } from "../ui/layout.tsx";
import { Loaded } from "../ui/states.tsx";
import { ProviderPicker } from "./provider-picker.tsx";

const OPTION_PREFIX = "provider_options.";

/** Providers are described in Markdown, of which they use only code spans. */
function Prose({ text }: { text: string }) {
  return [...text.matchAll(/`([^`]*)`|[^`]+/g)].map((match) =>
    match[1] ? <code key={match.index}>{match[1]}</code> : match[0],
  );
}

/** Options are text, but for durations in seconds, which are named `…_s`, and flags. */
function optionValue(name: string, text: string) {
  if (name.endsWith("_s") && /^\d+$/.test(text)) return Number(text);
  return text === "true" || text === "false" ? text === "true" : text;
}

/** Secrets and options are never read back, so blank inputs keep what is saved, unless the provider changes. */
export function providerChanges(values: Values, form: HTMLFormElement, app?: App) {
  const source = values("source") || null;
  const secrets = [values("provider_secrets[0]"), values("provider_secrets[1]")].filter((secret) => secret.trim());
  const options = [...new FormData(form).keys()]
    .filter((name) => name.startsWith(OPTION_PREFIX) && values(name))
    .map((name) => [name.slice(OPTION_PREFIX.length), optionValue(name, values(name))]);
  const replaced = source !== app?.source;
  if (secrets.length > 0 && !values("provider_secrets[0]").trim()) {
    throw fieldError("provider_secrets[0]", "Enter this one too: the two replace all the saved secrets.");
  }
  if (replaced && app?.providerSecretCount && secrets.length === 0 && !values("forget_secrets")) {
    throw fieldError("forget_secrets", "Tick this to go on without a secret.");
  }
  return {
    source: replaced ? source : undefined,
    provider_secrets: replaced || secrets.length > 0 || values("forget_secrets") ? secrets : undefined,
    provider_options: replaced || options.length > 0 ? Object.fromEntries(options) : undefined,
  };
}

export function ProviderFields({ app }: { app?: App }) {
  const [source, setSource] = useState(app?.source ?? "");
  return (
    <Loaded query={useProviders()}>
      {(providers) => {
        const provider = providers.find(({ name }) => name === source);
        return (
          <>
            <ProviderPicker providers={providers} source={source} onPick={setSource} />
            {provider && <SetUpFields provider={provider} saved={source === app?.source ? app : undefined} />}
            {app && app.providerSecretCount > 0 && source !== app.source && (
              <Checkbox
                name="forget_secrets"
                label="Remove the saved secrets"
                hint="They belong to the old provider. Without a new one, any request is accepted."
              />
            )}
          </>
        );
      }}
    </Loaded>
  );
}

/** `saved` is the app, where it already has this provider. */
function SetUpFields({ provider, saved }: { provider: Provider; saved: App | undefined }) {
  const savedSecrets = saved?.providerSecretCount ?? 0;
  const optionInputs = (wanted: boolean) =>
    provider.options
      .filter(({ required }) => required === wanted)
      .map(({ name, description }) => (
        <Input
          key={`${provider.name} ${name}`}
          name={OPTION_PREFIX + name}
          label={name}
          hint={<Prose text={description} />}
        />
      ));
  const optional = optionInputs(false);
  return (
    <>
      <Input
        name="provider_secrets[0]"
        label="Provider secret"
        placeholder={savedSecrets > 0 ? `${countOf(savedSecrets, "secret")} saved. Type to replace.` : ""}
        hint={<Prose text={provider.secret} />}
      />
      {optionInputs(true)}
      {saved && provider.options.length > 1 && (
        <p className="hint">Saved options are not shown. Leave all blank to keep them, or enter all again.</p>
      )}
      <ProviderNotes {...provider} />
      {(optional.length > 0 || savedSecrets > 0) && (
        <More label="More options">
          {optional}
          {savedSecrets > 0 && (
            <>
              <Input
                name="provider_secrets[1]"
                label="Second secret"
                hint="During a rotation, enter the new secret above and the old one here. Either may match."
              />
              <Checkbox name="forget_secrets" label="Remove the saved secrets" />
            </>
          )}
        </More>
      )}
    </>
  );
}

function ProviderNotes({ title, handshake, retries, notes }: Provider) {
  const facts = Object.entries({ Handshake: handshake, [`${title}'s own retries`]: retries, Notes: notes }).flatMap(
    ([name, text]) =>
      text ? (
        <Fact key={name} name={name}>
          <Prose text={text} />
        </Fact>
      ) : (
        []
      ),
  );
  return facts.length > 0 && <dl className="provider-notes">{facts}</dl>;
}
