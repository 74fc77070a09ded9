import { queryPostgres } from "@anyhook/testkit";
import { eventually, newApp } from "../app.ts";
import { UPGRADED } from "../stages.ts";

/** Bodies that were sealed one by one are packed into blocks, and replay from there. */
export default async function* (deployment) {
  const app = await newApp(deployment);
  const destination = await app.addDestination();
  const events = await app.send(5);
  await destination.expectTaken(events);

  yield UPGRADED;
  const { DATABASE_URL: url } = deployment.env;
  const alone = () => queryPostgres(url, "select from payloads where event_id = any($1)", [events.map(({ id }) => id)]);
  if (url) await eventually("the bodies to be packed", async () => (await alone()).length === 0);
  await app.startReplay();
  await destination.expectTaken([...events, ...events]);
}
