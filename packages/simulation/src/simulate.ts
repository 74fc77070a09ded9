import { Seeded } from "@anyhook/testkit";
import { archive } from "./archiving.ts";
import { breachesOf } from "./checks.ts";
import type { SimulatedDatabase } from "./database.ts";
import { Destinations } from "./destinations.ts";
import type { Fault } from "./faults.ts";
import { LossySender } from "./lossy-sender.ts";
import { Machine } from "./machine.ts";
import { type Owner, signUp } from "./owner.ts";
import type { Plant } from "./plants.ts";
import { provide } from "./provider.ts";
import { hasWaitingDeliveries, type StoredEvent, storedEvents } from "./records.ts";
import { STORM_MS } from "./scenario.ts";
import { Stage } from "./stage.ts";

/** Far longer than every wait, lease and probe of a scenario together. */
const LONGEST_CALM_MS = 3_600_000;
const LONGEST_PAUSE_MS = 60_000;

function mayJumpClocks(stage: Stage, machines: Machine[]): void {
  const { faults, history, random, world } = stage;
  const machine = random.pick(machines);
  if (faults.strikes("relay's clock jumped", machine.name)) {
    history.clocksDisagreed = true;
    machine.skewMs += random.pick([-3_600_000, -2000, 2000, 3_600_000]);
  }
  if (faults.strikes("database's clock jumped", "database")) {
    const byMs = random.pick([-20_000, -500, 500, 30_000, 3_600_000]);
    history.clocksDisagreed = true;
    stage.databaseSkewMs += byMs;
    if (byMs > 0) history.jumps.push({ atMs: world.nowMs, byMs });
  }
}

function mayTakeDatabaseAway(stage: Stage): void {
  const { faults, history, random, world } = stage;
  if (world.nowMs < stage.databaseAwayUntilMs || !faults.strikes("database outage", "database")) return;
  stage.databaseAwayUntilMs = world.nowMs + random.pick([1000, 6000, 30_000]);
  history.cutOff.push({ fromMs: world.nowMs, toMs: stage.databaseAwayUntilMs });
}

/** The faults that no step of a process sets off. */
async function storm(stage: Stage, machines: Machine[], destinations: Destinations, owner: Owner): Promise<void> {
  const { faults, random, world } = stage;
  let paused: string | undefined;
  while (world.nowMs < STORM_MS) {
    await world.sleep(random.between(1, 4000));
    mayJumpClocks(stage, machines);
    mayTakeDatabaseAway(stage);
    destinations.mayFlap();
    random.pick(machines).poll();
    if (random.chance(stage.scenario.hasAlerts ? 0.6 : 0.05)) random.pick(machines).sweep();
    for (const machine of machines) if (random.chance(machine.disk.holdsEvents ? 0.5 : 0.05)) void machine.keepSpool();

    if (world.nowMs < stage.databaseAwayUntilMs) continue;
    if (stage.scenario.hasSecret && faults.strikes("secret replaced", "owner")) await owner.replaceSecret();
    if (paused) await owner.setEnabled(paused, true);
    paused = faults.strikes("destination paused", "owner") ? random.pick(owner.destinationIds) : undefined;
    if (paused) await owner.setEnabled(paused, false);
  }
  faults.stop();
  destinations.recover();
  if (paused) await owner.setEnabled(paused, true);
  stage.note("faults stop");
}

/** Lets the relay work until it has nothing left, looking less often while nothing is sent. */
async function calm(stage: Stage, machines: Machine[], isQuiet: () => boolean): Promise<void> {
  const { history, random, world } = stage;
  let pauseMs = 1000;
  while (world.nowMs < LONGEST_CALM_MS) {
    const spooling = machines.filter(({ disk }) => disk.holdsEvents);
    for (const machine of spooling) void machine.keepSpool();
    const busy = !isQuiet() || spooling.length > 0 || history.cutOff.some(({ toMs }) => toMs >= world.nowMs);
    if (!busy && !(await hasWaitingDeliveries(stage))) return;
    const sent = history.sends.length;
    random.pick(machines).poll();
    await world.sleep(pauseMs);
    pauseMs = history.sends.length > sent ? 2000 : Math.min(pauseMs * 2, LONGEST_PAUSE_MS);
  }
  history.errors.push("An hour after the faults stopped, work is still left.");
}

async function play(stage: Stage, plant: Plant): Promise<{ events: StoredEvent[]; breaches: string[] }> {
  const { scenario, history } = stage;
  stage.note(JSON.stringify(scenario.destinations));
  const archives = stage.bucket !== undefined || stage.faults.canStrike("bucket dropped a write");
  const owner = await signUp(stage);
  const lossySender = stage.faults.canStrike("request lost") ? new LossySender(stage) : undefined;
  await lossySender?.connect(owner);
  const destinations = new Destinations(stage);
  const machines = [..."ABC".slice(0, scenario.processes)].map((name) => new Machine(stage, name, destinations, plant));

  // The others have no snapshot of routes yet.
  for (const machine of machines) if (stage.random.chance(0.6)) void machine.keepSpool();

  let providing = true;
  const provided = Promise.all([
    ...scenario.messages.map((message) => provide(stage, machines, owner, message)),
    lossySender?.send(machines, owner),
  ]);
  void provided.then(() => {
    providing = false;
  });
  await storm(stage, machines, destinations, owner);
  await calm(stage, machines, () => !providing);
  const losses = await lossySender?.awaitRecovery(machines, owner);

  const events = await storedEvents(stage);
  const failedEventIds = events.some(({ status }) => status === "failed") ? await owner.failedEventIds() : [];
  const { destinationIds } = owner;
  const breaches = breachesOf({ scenario, history, events, failedEventIds, destinationIds, losses });
  if (!archives || breaches.length > 0) return { events, breaches };
  const afterwards = await archive(stage, machines, owner, events);
  return { events, breaches: [...afterwards, ...history.errors.map((error) => `errors: ${error}`)] };
}

/** Plays one seed, and says which promises the relay broke. */
export async function simulate(database: SimulatedDatabase, seed: number, plant: Plant = {}, onlyFaults?: Fault[]) {
  await database.reset(seed, plant.trigger);
  const stage = new Stage(seed, database, onlyFaults);
  const ending = await stage.world
    .run(new Seeded(`relay ${seed}`), () => play(stage, plant))
    .catch((error: Error) => ({ events: [], breaches: [`errors: ${error.stack}`] }));
  return { ...ending, trace: stage.trace, history: stage.history, struck: stage.faults.struck };
}
