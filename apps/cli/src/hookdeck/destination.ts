// Where a connection's events go, with what credentials, and how fast.
import { MASK, MAX_CONCURRENCY, MAX_RATE_PER_S, MIN_RATE_PER_S, maskUrl } from "@anyhook/core";
import type { NamedDestination } from "../config/read-file.ts";
import type { Connection, Report } from "./export-files.ts";

export type Options = Omit<NamedDestination, "name">;
type Config = Connection["destination"]["config"];

const PERIOD_S: Record<string, number> = { second: 1, minute: 60, hour: 3600 };

/** For what events must not be sent without. They wait until the owner has mended it. */
export function paused({ warn }: Report, reason: string): Options {
  warn(`${reason} The destination is paused: mend it, then set enabled to true.`);
  return { enabled: false };
}

function apiKeyOf({ url, auth }: Config, { warn, secret }: Report): Options {
  const name = typeof auth?.key === "string" ? auth.key : "x-api-key";
  if (name !== auth?.key) warn(`The export does not say where its API key goes. Check that it is the header ${name}.`);
  const key = secret(auth?.api_key);
  if (auth?.to !== "query") return { headers: { [name]: key } };
  if (key === MASK) warn("Its API key goes into the URL as you give it, so percent-encode any +, &, # or % in it.");
  return { url: `${url}${url?.includes("?") ? "&" : "?"}${encodeURIComponent(name)}=${encodeURIComponent(key)}` };
}

function credentialsOf(config: Config, report: Report): Options {
  const { warn, secret } = report;
  const auth = config.auth ?? {};
  const optional = (name: string) => (typeof auth[name] === "string" && auth[name] ? auth[name] : undefined);
  const setting = (name: string) => optional(name) ?? MASK;
  switch (config.auth_type ?? "HOOKDECK_SIGNATURE") {
    case "HOOKDECK_SIGNATURE":
      return {};
    case "CUSTOM_SIGNATURE":
      warn("Its CUSTOM_SIGNATURE did not carry over. Have the handler check AnyHook-Signature instead.");
      return {};
    case "BEARER_TOKEN":
      return { headers: { authorization: `Bearer ${secret(auth.token)}` } };
    case "API_KEY":
      return apiKeyOf(config, report);
    case "BASIC_AUTH": {
      // Some services take a key as the name, and no password.
      const password = auth.password === "" && auth.username ? "" : secret(auth.password);
      return { auth: { type: "basic", username: setting("username"), password } };
    }
    case "OAUTH2_CLIENT_CREDENTIALS": {
      const client = { client_id: setting("client_id"), client_secret: secret(auth.client_secret) };
      return { auth: { type: "oauth2", token_url: setting("auth_server"), ...client, scope: optional("scope") } };
    }
    case "AWS_SIGNATURE": {
      const key = { access_key_id: setting("access_key_id"), secret_access_key: secret(auth.secret_access_key) };
      return { auth: { type: "aws", ...key, region: setting("region"), service: optional("service") } };
    }
    case "GCP_SERVICE_ACCOUNT":
      warn("GCP_SERVICE_ACCOUNT becomes a Google ID token, which Cloud Run takes and Google's own APIs do not.");
      return { auth: { type: "google", service_account: secret(auth.service_account_key) } };
    default:
      return paused(report, `Its authentication (${config.auth_type}) did not carry over.`);
  }
}

function rateOf(
  { delivery_policy: policy, rate_limit, rate_limit_period }: Config,
  isShared: boolean,
  { warn }: Report,
): Options {
  if (policy?.groups) warn("delivery_policy.groups did not carry over. A rate here is for the whole destination.");
  const rate = policy?.rate ?? rate_limit;
  const period = policy?.period ?? rate_limit_period ?? "second";
  if (!rate) return {};
  if (isShared) warn("Its rate limit was shared with other connections, and now holds for each one. Divide it.");
  const field = period === "concurrent" ? "max_concurrency" : "rate_per_s";
  const periodS = period === "concurrent" ? 1 : PERIOD_S[period];
  if (!periodS) {
    warn(`Its rate limit of ${rate} per ${period} did not carry over.`);
    return {};
  }
  const wanted = Number((rate / periodS).toPrecision(6));
  const allowed = Math.min(
    Math.max(wanted, MIN_RATE_PER_S),
    period === "concurrent" ? MAX_CONCURRENCY : MAX_RATE_PER_S,
  );
  if (allowed !== wanted) warn(`Its rate limit (${rate}, ${period}) is out of range, so ${field} is ${allowed}.`);
  return { [field]: allowed };
}

/** `isShared` says that other connections go to the same destination. */
export function destinationOf(config: Config, isShared: boolean, report: Report): Options {
  if (config.http_method)
    report.warn(`http_method ${config.http_method} did not carry over. The sender's own method is used.`);
  if (config.path_forwarding_disabled)
    report.warn("With forward_path false, the sender's query is left out as well as its path.");
  const { url } = config;
  return {
    url: url && maskUrl(url) !== url ? report.secret(url) : url,
    ...credentialsOf(config, report),
    ...(config.path_forwarding_disabled && { forward_path: false }),
    ...rateOf(config, isShared, report),
  };
}
