import type { Seeded } from "@anyhook/testkit";

/** Faults strike, and new messages are sent, for this long. */
export const STORM_MS = 20_000;

export const CHANNEL_URL = "https://channel.example/";

export interface Destination {
  url: string;
  timeoutS: number;
  waitsS: number[];
  maxConcurrency: number | null;
  ratePerS: number | null;
  orderKey: "key" | "header:x-key" | "*" | null;
  /** Whether its filter lets only the types `wanted.*` through. */
  filters: boolean;
  /** Whether it begins by refusing everything. */
  startsDown: boolean;
}

/** What a provider has to say. It may take several requests, and so become several events. */
export interface Message {
  /** Unique, so that a stored event can be traced to it. */
  type: string;
  key: string | null;
  /** Whether it has an id by which the relay can know a duplicate. */
  identified: boolean;
  /** Whether destinations refuse it for as many attempts as it has. */
  refused: boolean;
  /** Whether its sender keeps to the app's first secret, even once that is replaced. */
  keepsFirstSecret: boolean;
  sendAtMs: number;
  body: Buffer;
}

export interface Scenario {
  processes: number;
  spoolBytes: number;
  /** Whether the app checks a provider's secret. */
  hasSecret: boolean;
  /** Whether the account has an alert channel, and destinations that count as stalled after a second. */
  hasAlerts: boolean;
  destinations: Destination[];
  messages: Message[];
}

export const takes = ({ filters }: Destination, { type }: Message) => !filters || type.startsWith("wanted.");

export const orderKeyOf = ({ orderKey }: Destination, { key }: Message) => (orderKey === "*" ? "*" : orderKey && key);

export function drawScenario(random: Seeded): Scenario {
  // Rare, since it takes many attempts: enough failures in a row to open a breaker.
  const longOutage = random.chance(0.04);
  const destinations = Array.from({ length: longOutage ? 1 : random.pick([1, 1, 2]) }, (_, index) => ({
    url: `https://destination-${index}.example/`,
    timeoutS: random.pick([1, 3, 15]),
    waitsS: Array.from({ length: longOutage ? 3 : random.between(0, 2) }, () => random.pick([1, 2, 5])),
    maxConcurrency: random.pick([null, null, 1, 2]),
    ratePerS: longOutage ? null : random.pick([null, null, null, 0.5, 2]),
    orderKey: random.pick([null, null, "key", "header:x-key", "*"]),
    filters: random.chance(0.15),
    startsDown: longOutage || random.chance(0.15),
  }));

  const bursts = Array.from({ length: random.between(1, 3) }, () => random.between(0, STORM_MS * 0.7));
  const messages = Array.from({ length: longOutage ? 12 : random.between(2, 6) }, (_, index) => {
    const fields = { type: `${random.pick(["wanted", "other"])}.${index}`, key: random.pick(["a", "a", "b", null]) };
    // Long enough, at times, to be compressed, and spaced as no serialiser would.
    const filler = `é${random.bytes(random.pick([0, 200])).toString("hex")}`;
    return {
      ...fields,
      identified: random.chance(0.6),
      refused: random.chance(0.1),
      keepsFirstSecret: random.chance(0.35),
      sendAtMs: (longOutage ? 0 : random.pick(bursts)) + random.pick([0, 0, 5, 300]),
      body: Buffer.from(`${JSON.stringify({ ...fields, key: fields.key ?? undefined, filler })} \r\n`),
    };
  });
  const spoolBytes = random.pick([2000, 1e9, 1e9, 1e9]);
  const [processes, hasSecret] = [random.pick([1, 2, 2, 3]), random.chance(0.4)];
  return { processes, spoolBytes, hasSecret, hasAlerts: longOutage || random.chance(0.3), destinations, messages };
}
