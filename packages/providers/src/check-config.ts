import { distance } from "fastest-levenshtein";
import type { Options } from "./options.ts";
import { MAX_OPTION_CHARS } from "./options.ts";
import type { Provider } from "./provider.ts";
import { optionsOf, providerNamed, schemeOf } from "./registry.ts";
import { providers } from "./sources/list.ts";
import type { ConfigProblem, SourceConfig } from "./types.ts";

const MAX_SECRETS = 10;
const MAX_SECRET_CHARS = 4096;

/** The first reason that an app's source settings cannot work. `problem` follows the field's name and holds no value. */
export function checkSourceConfig(config: SourceConfig): ConfigProblem | null {
  if (config.source === null) {
    if (config.secrets.length > 0) {
      return { field: "source", problem: "is required with provider_secrets, or a sender could choose the scheme" };
    }
    const hasOptions = Object.keys(config.options).length > 0;
    return hasOptions ? { field: "source", problem: "is required with provider_options" } : null;
  }
  const provider = providerNamed(config.source);
  if (!provider) return { field: "source", problem: unknownSource(config.source) };
  return checkOptions(provider, config.options) ?? checkSecrets(provider, config);
}

function unknownSource(source: string): string {
  const typed = source.slice(0, MAX_OPTION_CHARS);
  // A title catches a product that goes by its maker's name, such as WhatsApp.
  const titled = providers.find(({ title }) => title.toLowerCase().match(/\w+/g)?.includes(typed));
  const nearest = providers.reduce((best, next) =>
    distance(typed, next.name) < distance(typed, best.name) ? next : best,
  );
  const suggested =
    distance(typed, nearest.name) <= Math.max(Math.min(2, typed.length - 1), typed.length / 3) && !titled
      ? nearest
      : titled;
  const advice = suggested
    ? `did you mean "${suggested.name}"?`
    : `for other senders use "hmac", "token", "basic" or "standard-webhooks".`;
  return `is not a known source; ${advice} GET /api/v1/providers lists them all`;
}

function checkOptions(provider: Provider, options: Options): ConfigProblem | null {
  const known = optionsOf(provider);
  const at = (name: string, problem: string) => ({
    field: `provider_options.${name.slice(0, MAX_OPTION_CHARS)}`,
    problem,
  });

  const unknown = Object.keys(options).find((name) => !Object.hasOwn(known, name));
  if (unknown !== undefined) {
    return at(unknown, `is not an option of ${provider.name}, which takes ${Object.keys(known).join(", ") || "none"}`);
  }
  for (const [name, option] of Object.entries(known)) {
    if (options[name] === undefined) {
      if (option.required) return at(name, `is required for ${provider.name}, and must be ${option.expected}`);
    } else if (option.parse(options[name]) === undefined) {
      return at(name, `must be ${option.expected}`);
    }
  }
  const conflict = provider.checkOptions?.(options);
  return conflict ? at(conflict.option, conflict.problem) : null;
}

function checkSecrets(provider: Provider, { secrets, options }: SourceConfig): ConfigProblem | null {
  if (secrets.length > MAX_SECRETS) return { field: "provider_secrets", problem: `must list at most ${MAX_SECRETS}` };
  for (const [index, secret] of secrets.entries()) {
    const problem = secretProblem(provider, options, secret);
    if (problem) return { field: `provider_secrets[${index}]`, problem };
  }
  return null;
}

function secretProblem(provider: Provider, options: Options, secret: string): string | undefined {
  if (secret === "" || secret.length > MAX_SECRET_CHARS) return `must be 1 to ${MAX_SECRET_CHARS} characters long`;
  if (provider.secretShape && !provider.secretShape.pattern.test(secret)) return provider.secretShape.problem;
  return schemeOf(provider, options).checkSecret?.(secret);
}
