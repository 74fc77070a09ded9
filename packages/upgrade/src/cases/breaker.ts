import { expect } from "vitest";
import { newApp, ok } from "../app.ts";
import { UPGRADED, WORK_STOPPED } from "../stages.ts";

/** An open breaker probes by itself, releases what it held, and ends its incident with one alert. */
export default async function* (deployment) {
  const app = await newApp(deployment);
  const channel = await deployment.newReceiver();
  await ok(app.api.post("/alert-channels", { url: channel.url }));
  const destination = await app.addDestination({ retry_schedule: ["1d"] });
  destination.down = true;
  const failed = await app.send(20);
  await channel.received(1);

  yield WORK_STOPPED;
  const held = await app.send(2);
  const before = await destination.health();
  expect(before).toMatchObject({ state: "circuit_open", backlog: 22 });
  destination.down = false;

  yield UPGRADED;
  await destination.expectTaken([...failed, ...held]);
  for (const event of held) {
    const [{ attempts }] = (await app.event(event)).deliveries;
    expect(attempts[0].startedAt >= before.nextProbeAt, "it was held until the probe").toBe(true);
  }
  expect((await destination.health()).state).toBe("healthy");
  const alerts = await channel.received(2);
  expect(alerts.map(({ body }) => JSON.parse(body).alert.type)).toEqual(["circuit_opened", "circuit_closed"]);
}
