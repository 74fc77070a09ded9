import { useState } from "react";
import { useProviders } from "../api/queries.ts";
import type { App } from "../api/types.ts";
import { Checkbox, Input, Select, type Values } from "../ui/form.tsx";
import { countOf } from "../ui/format.ts";
import { Fact } from "../ui/layout.tsx";
import { Loaded } from "../ui/states.tsx";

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
  return {
    source,
    provider_secrets: replaced || secrets.length > 0 || values("forget_secrets") ? secrets : undefined,
    provider_options: replaced || options.length > 0 ? Object.fromEntries(options) : undefined,
  };
}

export function ProviderFields({ app }: { app?: App }) {
  const [source, setSource] = useState(app?.source ?? "");
  const unchanged = source === app?.source;
  const savedSecrets = unchanged ? app.providerSecretCount : 0;

  return (
    <Loaded query={useProviders()}>
      {(providers) => {
        const provider = providers.find(({ name }) => name === source);
        const notes = { Handshake: provider?.handshake, "Its own retries": provider?.retries, Notes: provider?.notes };
        return (
          <>
            <Select
              name="source"
              label="Provider"
              value={source}
              onChange={(event) => setSource(event.target.value)}
              hint={!provider && "Name the provider to have its signatures checked and its handshake answered."}
            >
              <option value="">Any sender</option>
              {providers
                .filter(({ name }) => name !== "generic")
                .toSorted((a, b) => a.title.localeCompare(b.title))
                .map(({ name, title }) => (
                  <option key={name} value={name}>
                    {title}
                  </option>
                ))}
            </Select>
            {provider && (
              <>
                <Input
                  name="provider_secrets[0]"
                  label="Provider secret"
                  placeholder={savedSecrets > 0 ? `${countOf(savedSecrets, "secret")} saved. Type to replace.` : ""}
                  hint={<Prose text={provider.secret} />}
                />
                {savedSecrets > 0 && (
                  <Input
                    name="provider_secrets[1]"
                    label="Second secret"
                    hint="During a rotation, enter the new secret above and the old one here. Either may match."
                  />
                )}
                {provider.options.map(({ name, required, description }) => (
                  <Input
                    key={`${source} ${name}`}
                    name={OPTION_PREFIX + name}
                    label={required ? name : `${name} (optional)`}
                    hint={<Prose text={description} />}
                  />
                ))}
                {unchanged && provider.options.length > 1 && (
                  <p className="hint">Saved options are not shown. Leave all blank to keep them, or enter all again.</p>
                )}
                {savedSecrets > 0 && <Checkbox name="forget_secrets" label="Remove the saved secrets" />}
                {Object.values(notes).some(Boolean) && (
                  <dl className="provider-notes">
                    {Object.entries(notes).map(
                      ([name, text]) =>
                        text && (
                          <Fact key={name} name={name}>
                            <Prose text={text} />
                          </Fact>
                        ),
                    )}
                  </dl>
                )}
              </>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
