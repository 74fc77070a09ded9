import { newApp } from "../app.ts";
import { UPGRADED } from "../stages.ts";

/** A script that is added after the upgrade also runs on the events that were waiting. */
export default async function* (deployment) {
  const app = await newApp(deployment);
  const destination = await app.addDestination({ enabled: false });
  const { id } = await app.sendOne("before");

  yield UPGRADED;
  const code = 'addHandler("transform", (request) => ({ ...request, body: request.body + process.env.END }))';
  await destination.change({ enabled: true, transform: { code, env: { END: "!" } } });
  await destination.expectTaken([{ id, body: "before!" }]);
}
