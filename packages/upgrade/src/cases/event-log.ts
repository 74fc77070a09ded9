import { expect } from "vitest";
import { newApp, ok } from "../app.ts";
import { UPGRADED } from "../stages.ts";

/** The log reads back the same, with exact bodies, and still knows its duplicates. */
export default async function* (deployment) {
  const app = await newApp(deployment);
  const destination = await app.addDestination({ retry_schedule: [] });
  const repeated = { "idempotency-key": "once" };
  const text = await app.sendOne('{"type": "order.paid", "id": 12345678901234567890, "note": "needle"}', repeated);
  const events = [text, await app.sendOne(""), await app.sendOne(Buffer.alloc(300_000, "large\xff", "latin1"))];
  await destination.expectTaken(events);
  destination.down = true;
  events.push(await app.sendOne());
  await app.reaches(events.at(-1), "failed");
  destination.down = false;
  const read = () => Promise.all([ok(app.api.get("/events")), app.usage(), ...events.map(app.event)]);
  const before = await read();

  yield UPGRADED;
  expect(await read()).toMatchObject(before);
  for (const { id, body } of events) {
    const headers = { authorization: `Bearer ${app.api_key}` };
    const response = await fetch(`${deployment.url}/api/v1/events/${id}/body`, { headers });
    expect(Buffer.from(await response.arrayBuffer()).equals(body)).toBe(true);
  }
  expect((await ok(app.api.get("/events?q=needle"))).events).toMatchObject([{ id: text.id }]);
  expect((await app.sendOne(text.body, repeated)).id).toBe(text.id);
  expect(await ok(app.api.post(`${app.path}/replay-failed`))).toMatchObject({ replayed: 1 });
  await destination.expectTaken(events);
}
