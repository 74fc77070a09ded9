import { MAILTO, MASK } from "@anyhook/core";
import { addAddress, buildWebhook, welcome, withinLimit } from "../apps/alert-channels.ts";
import { type App, sameUrl } from "../apps/app.ts";
import { type Destination, showDestination } from "../apps/destination.ts";
import { addressIn, asDestination, isMailto, unconfirmedIn, withUnconfirmed } from "../apps/mail-channels.ts";
import { applyChange, builtInApp } from "../apps/store.ts";
import { destinationChanges } from "../audit/app-changes.ts";
import { invalid } from "../input/parse.ts";
import { requireMail } from "../mail.ts";
import type { Caller } from "../route.ts";
import type { Manner } from "./apply-app.ts";
import { type Change, destinationsChanged } from "./changes.ts";
import { hasSameDestinations, isEmpty, unmaskedUrl } from "./defined-app.ts";
import { urlWithoutSecrets } from "./definition.ts";

/** Confirmed or not. */
export const channelsOf = ({ relay, tenant }: Caller, app: App) => [
  ...app.destinations,
  ...unconfirmedIn(app).map((channel) => asDestination(relay, tenant.plan, channel)),
];

export const maskedChannelUrl = (channel: Destination) => urlWithoutSecrets(showDestination(channel).url ?? "", true);

const fieldOf = (index: number) => `alert_channels[${index}].url`;

/** The channel that each URL stands for. Several can look alike once masked, so a URL that is written out goes first. */
function matchesOf(urls: string[], channels: Destination[]): (Destination | undefined)[] {
  const written = urls.map((url) => channels.find(({ config }) => sameUrl(config.url, url)));
  const free = channels.filter((channel) => !written.includes(channel));
  const standsFor = (url: string) => (channel: Destination) => url.includes(MASK) && url === maskedChannelUrl(channel);
  const matches = urls.map((url, index) => {
    const at = free.findIndex(standsFor(url));
    return written[index] ?? (at < 0 ? undefined : free.splice(at, 1)[0]);
  });
  for (const [index, url] of urls.entries()) {
    const fix = "Write out the whole URL.";
    if (free.some(standsFor(url))) throw invalid(fieldOf(index), "is masked, and fits several channels", fix);
    if (!matches[index] && url.includes(MASK)) throw invalid(fieldOf(index), "is masked, and fits no channel", fix);
    if (!url.includes(MASK) && urls.slice(0, index).some((earlier) => sameUrl(earlier, url)))
      throw invalid(fieldOf(index), "is given more than once");
  }
  return matches;
}

async function planChannels(caller: Caller, before: App, urls: string[], keepsUnlisted: boolean) {
  const channels = channelsOf(caller, before);
  const matches = matchesOf(urls, channels);
  const defined = urls.flatMap((url, index) => {
    const match = matches[index];
    if (isMailto(url)) return match ?? [];
    const built = buildWebhook(caller, match ? unmaskedUrl(url, match, true) : url, match, `alert_channels[${index}].`);
    if (!match) return built;
    // Only the user part can differ.
    const renewed = { ...match, config: { ...match.config, auth: built.config.auth } };
    return isEmpty(destinationChanges(before, match, renewed)) ? match : renewed;
  });
  const kept = channels.flatMap((one) => defined.find(({ id }) => id === one.id) ?? (keepsUnlisted ? one : []));
  const all = [...kept, ...defined.filter((one) => !kept.includes(one))];

  const addresses = urls.filter((url, index) => isMailto(url) && !matches[index]);
  if (addresses.length > 0) requireMail(caller.relay, "Use a Slack-compatible URL or a webhook.");
  const unconfirmed = unconfirmedIn(before).filter(({ id }) => all.some((one) => one.id === id));
  const destinations = all.filter(({ id }) => !unconfirmed.some((one) => one.id === id));
  const isSame = hasSameDestinations(before, destinations) && unconfirmed.length === unconfirmedIn(before).length;
  const after = isSame ? before : { ...withUnconfirmed(before, unconfirmed), destinations };
  withinLimit(after, addresses.length);

  const changes = [
    ...(await destinationsChanged(caller, { ...before, destinations: channels }, { ...after, destinations: all })),
    ...addresses.map(
      (url): Change => ({ action: "create", type: "alert_channel", name: urlWithoutSecrets(url), fields: {} }),
    ),
  ];
  return { after, addresses, changes };
}

/** Makes the account's alert channels these. Each new address is then sent its link, one by one. */
export async function applyChannels(caller: Caller, given: { url: string }[], manner: Manner) {
  const { relay, tenant, audit } = caller;
  const urls = given.map(({ url }, index) =>
    isMailto(url) && !url.includes(MASK) ? MAILTO + addressIn(url, fieldOf(index)) : url,
  );
  const read = () => builtInApp(caller, "alerts");
  const plan = (app: App) => planChannels(caller, app, urls, manner.keep_unlisted ?? false);
  let planned = await plan(await read());
  if (manner.dry_run || planned.changes.length === 0) return { changes: planned.changes, added: [] };

  await audit.begin(tenant.id);
  const { before, after } = await applyChange(caller, read, async (app) => {
    planned = await plan(app);
    return planned.after;
  });
  const added = after.destinations.filter(({ id }) => !before.destinations.some((old) => old.id === id));
  for (const { id } of added) await welcome(relay, tenant.id, id);
  for (const url of planned.addresses) await addAddress(caller, addressIn(url));
  return { changes: planned.changes, added };
}
