// The two steps of a deploy that wrangler does not take safely, made through Cloudflare's API with wrangler's login.
import { type Environment, SettingError } from "@anyhook/core";
import { EnvHttpProxyAgent, fetch } from "undici";
import { DeployError, wranglerJson } from "./wrangler.ts";

const NO_SUBDOMAIN = 10007;

type Login = { type: "api_key"; key: string; email: string } | { type: "api_token" | "oauth"; token: string };

interface ApiAnswer<Result> {
  success: boolean;
  result: Result;
  errors?: { code: number; message: string }[];
}

const causesOf = ({ errors = [] }: ApiAnswer<unknown>) =>
  errors.map(({ code, message }) => `${message} [code: ${code}]`).join("\n");

async function findAccountId(env: Environment, configFlags: string[]): Promise<string> {
  const given = String(env.CLOUDFLARE_ACCOUNT_ID ?? "").trim();
  if (given) return given;
  const { accounts } = await wranglerJson<{ accounts: { id: string; name: string }[] }>([
    "whoami",
    "--json",
    ...configFlags,
  ]);
  const [only, ...others] = accounts;
  if (only && others.length === 0) return only.id;
  const choices = accounts.map(({ id, name }) => `${id} (${name})`).join(", ");
  throw new SettingError("CLOUDFLARE_ACCOUNT_ID", `is required, as this login has these accounts: ${choices}.`);
}

/** Wrangler copies what it prints to a log, so the one with the token in it goes to `scratchDirectory`. */
export async function openAccount(env: Environment, configFlags: string[], scratchDirectory: string) {
  const login = await wranglerJson<Login>(["auth", "token", "--json", ...configFlags], {
    WRANGLER_LOG_PATH: scratchDirectory,
  });
  const credentials: Record<string, string> =
    login.type === "api_key"
      ? { "x-auth-key": login.key, "x-auth-email": login.email }
      : { authorization: `Bearer ${login.token}` };
  const id = await findAccountId(env, configFlags);
  const base = `${env.CLOUDFLARE_API_BASE_URL ?? "https://api.cloudflare.com/client/v4"}/accounts/${id}`;
  const dispatcher = new EnvHttpProxyAgent();

  function call<Result>(method: string, path: string, body?: object): Promise<ApiAnswer<Result>> {
    const headers = { ...credentials, "content-type": "application/json" };
    return fetch(base + path, { method, headers, body: JSON.stringify(body), dispatcher })
      .then((response) => response.json() as Promise<ApiAnswer<Result>>)
      .catch((error) => Promise.reject(new DeployError(`Cloudflare's API did not answer: ${error.cause ?? error}`)));
  }

  return {
    /** Cloudflare refuses a cron until the account has one, even where no Worker is served from workers.dev. */
    async requireSubdomain(): Promise<string> {
      const answer = await call<{ subdomain: string }>("GET", "/workers/subdomain");
      if (answer.success) return answer.result.subdomain;
      throw new DeployError(
        answer.errors?.some(({ code }) => code === NO_SUBDOMAIN)
          ? `The Cloudflare account needs a workers.dev subdomain, even with a domain of your own. Make one at https://dash.cloudflare.com/${id}/workers/onboarding and deploy again.`
          : `The Cloudflare account could not be read:\n${causesOf(answer)}`,
      );
    },

    /** When its output is no terminal, wrangler would replace whatever the host serves without asking. */
    async attachHost(workerName: string, hostname: string, takeOver: boolean): Promise<void> {
      const answer = await call("PUT", `/workers/scripts/${workerName}/domains/records`, {
        origins: [{ hostname }],
        override_scope: true,
        override_existing_origin: takeOver,
        override_existing_dns_record: takeOver,
      });
      if (answer.success) return;
      const advice = "If it has a DNS record or a Worker that the relay should replace, add --take-over-hosts.";
      throw new DeployError(`${hostname} was left as it is:\n${causesOf(answer)}${takeOver ? "" : `\n${advice}`}`);
    },
  };
}
