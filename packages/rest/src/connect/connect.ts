import {
  type Connector,
  HOUR_MS,
  ProviderApi,
  ProviderError,
  type Registration,
  RelayError,
  type Webhook,
  Webhooks,
  whyUnreachable,
} from "@anyhook/core";
import { reaches } from "../actor.ts";
import type { App } from "../apps/app.ts";
import { requireAppById, requireOwnApp, visibleApps } from "../apps/store.ts";
import { invalid } from "../input/parse.ts";
import { enforceRateLimit } from "../rate-limit.ts";
import type { Caller, Surroundings } from "../route.ts";
import { type ConnectInput, chooseApiUrl, chooseConnector, chooseEvents, chooseTarget } from "./input.ts";
import { register, retire } from "./register.ts";

/** For each account. Paddle counts every account's requests together, by the relay's address. */
const CONNECTS_PER_HOUR = 100;

const HOW_TO_PUBLISH = "Set ANYHOOK_PUBLIC_URL to a public https address of the relay, such as a tunnel's.";

function refusalOf({ reason, message, waitMs }: ProviderError, connector: Connector): RelayError {
  if (reason === "slow_down") {
    const waitS = Math.ceil(waitMs / 1000);
    return new RelayError("rate_limited", message, `Try again in ${waitS} s.`, { "retry-after": `${waitS}` });
  }
  if (reason === "unavailable" || reason === "too_large") return new RelayError("provider_unavailable", message);
  const check = connector.target ? "Check the target and api_url, and use" : "Use";
  return new RelayError(
    "provider_refused",
    message,
    reason === "refused" ? undefined : `${check} ${connector.leastKey}.`,
  );
}

const isAt = (
  registration: Registration | undefined,
  { connector, apiUrl }: ProviderApi<Connector>,
  ids: Pick<Webhook, "id">[],
) =>
  registration?.provider === connector.name &&
  registration.apiUrl === apiUrl &&
  ids.some(({ id }) => id === registration.id);

async function connectTo(call: Caller & Surroundings, input: ConnectInput, connector: Connector, named?: App) {
  const { relay, host } = call;
  const { title } = connector;
  const { apiUrl, isHosted } = chooseApiUrl(relay, connector, input, named);
  const unreachable = whyUnreachable(relay.settings.ingestUrl, apiUrl);
  if (unreachable && isHosted) {
    throw new RelayError("invalid_request", `${title} cannot reach the inbound URL: ${unreachable}.`, HOW_TO_PUBLISH);
  }
  await enforceRateLimit(relay, {
    key: `connects ${call.tenant.id}`,
    uses: CONNECTS_PER_HOUR,
    windowMs: HOUR_MS,
    detail: `An account may connect ${CONNECTS_PER_HOUR} times an hour.`,
  });

  const api = new ProviderApi({ ...relay, send: host.send }, { connector, apiUrl, key: input.key });
  const target = await chooseTarget(api, input, named);
  const events = await chooseEvents(api, input);
  // This finds a bad key or target before anything has changed.
  const existing = await new Webhooks(api, target).list();
  const app = named ?? (await visibleApps(call)).find(({ config }) => isAt(config.registration, api, existing));
  const mayShareSecret = isHosted || (reaches(call.rights.rung, "write") && !call.forModel);
  const keptKey = input.reconcile ? input.key : undefined;
  const made = await register(call, { api, target, isHosted, events, app, existing, mayShareSecret, keptKey });

  const warnings = unreachable ? [`${title} may not reach the inbound URL: ${unreachable}. ${HOW_TO_PUBLISH}`] : [];
  if (made.others.length > 0) {
    const ids = made.others.map(({ id }) => id).join(", ");
    warnings.push(
      `Another webhook at ${title} (${ids}) has this inbound URL, and was left alone. Events may come twice.`,
    );
  }
  if (app?.config.reconciles && !input.reconcile)
    warnings.push("The kept key was erased, so missing events are no longer recovered. Give reconcile to keep one.");
  if (made.uncheckedSince) {
    const since = made.uncheckedSince.toISOString();
    warnings.push(`Reconciling starts afresh. Any event that was lost between ${since} and now is not recovered.`);
  }
  const old = made.before.config.registration;
  if (old && !isAt(old, api, [made.registration]) && !(await retire(call, api, made.after.slug, old))) {
    const place = old.target ?? new URL(old.apiUrl).host;
    warnings.push(`The earlier webhook (${old.id}, at ${place}) was not deleted. If it is still there, delete it.`);
  }
  call.audit.made(
    {},
    {
      provider: { from: old?.provider ?? null, to: connector.name },
      target: { from: old?.target ?? null, to: target },
    },
  );
  return { app: await requireAppById(call, made.after.id), warnings };
}

export async function connect(call: Caller & Surroundings, input: ConnectInput) {
  const named = input.app ? await requireOwnApp(call, input.app) : undefined;
  if (!named && call.rights.appIds) {
    throw new RelayError("forbidden", "Making an app concerns the whole account.", "Name one of your apps in app.");
  }
  const connector = chooseConnector(input, named);
  if (input.reconcile && !connector.log)
    throw invalid("reconcile", `does not work with ${connector.title}, which has no log that holds whole events`);
  return connectTo(call, input, connector, named).catch((error) => {
    throw error instanceof ProviderError ? refusalOf(error, connector) : error;
  });
}
