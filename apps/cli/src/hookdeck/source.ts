// A source becomes an app.
import { MASK } from "@anyhook/core";
import { describeProviders } from "@anyhook/providers";
import type { AppDefinition } from "@anyhook/sdk/client";
import type { Connection, Report } from "./export-files.ts";

type Source = Connection["source"];

const GENERIC_TYPES = ["WEBHOOK", "HTTP"];
const USUAL_METHODS = "DELETE,PATCH,POST,PUT";
const CONTENT_TYPES = { json: "application/json", text: "text/plain", xml: "application/xml" };
/** Where the two name a sender differently. */
const OTHER_NAMES: Record<string, string> = {
  CHARGEBEE_BILLING: "chargebee",
  CHECKOUT: "checkout-com",
  FACEBOOK: "meta",
  TWITTER: "x",
  WHATSAPP: "meta",
};

function providerFor(type: string) {
  const squashed = (name: string) => name.toLowerCase().replace(/[-_]/g, "");
  return describeProviders().find(({ name }) => name === OTHER_NAMES[type] || squashed(name) === squashed(type));
}

/** Null where the source has a verification that the relay lacks. */
function verificationOf({ type, authenticated, config }: Source, { warn, secret }: Report): AppDefinition | null {
  const auth = config?.auth ?? {};
  const scheme = [config?.auth_type, type].find((one) => one && !GENERIC_TYPES.includes(one));
  const setting = (name: string) => (typeof auth[name] === "string" ? auth[name] : MASK);
  const key = auth.webhook_secret_key ?? auth.public_key ?? auth.api_key ?? auth.webhook_id;
  const login = typeof auth.password === "string" ? `${auth.username ?? ""}:${auth.password}` : undefined;
  const provider = scheme ? providerFor(scheme) : undefined;
  const isChecked = Boolean(authenticated || config?.auth_type || key || login || (scheme && authenticated !== false));
  if (!isChecked) return provider ? { source: provider.name } : {};

  const checkedBy = (source: string, provider_options?: Record<string, string>) => ({
    source,
    provider_secrets: [secret(key ?? login)],
    provider_options,
  });
  if (scheme === "BASIC_AUTH") return checkedBy("basic");
  if (scheme === "API_KEY") return checkedBy("token", { header: setting("header_key") });
  if (scheme === "HMAC" && auth.algorithm !== "md5") {
    warn("If the sender puts text such as sha256= before its signature, add that as provider_options.prefix.");
    const options = { header: setting("header_key"), algorithm: setting("algorithm"), encoding: setting("encoding") };
    return checkedBy("hmac", options);
  }
  if (provider && scheme !== "HMAC") {
    if (provider.options.some(({ name }) => name === "verify_token"))
      return checkedBy(provider.name, { verify_token: secret(auth.verify_token) });
    return checkedBy(provider.name);
  }
  const what = scheme === "HMAC" ? "HMAC with md5" : (scheme ?? "of a type that the export does not name");
  warn(
    `Its verification (${what}) did not carry over, so the app accepts any request. Its destinations are paused: give it a source or allowed_addresses, then set enabled to true.`,
  );
  return null;
}

export function appOf(source: Source, report: Report): { app: AppDefinition; lostVerification: boolean } {
  const { allowed_http_methods: methods, custom_response: response } = source.config ?? {};
  if (methods && methods.toSorted().join() !== USUAL_METHODS)
    report.warn(`allowed_http_methods (${methods.join(", ")}) did not carry over. The app does not limit the method.`);
  const verification = verificationOf(source, report);
  const reply = response ? { content_type: CONTENT_TYPES[response.content_type], body: response.body } : undefined;
  return { app: { ...verification, reply }, lostVerification: !verification };
}
