import { until } from "@anyhook/testkit";
import { expect } from "vitest";
import { ALL_TIME, answer, expectError, newAccount, newReceiver, sendInOrder, test } from "./helpers.ts";

const jobOf = async ({ api }, id) => answer(await api.get(`/jobs/${id}`)).job;
const ended = (account, id) =>
  until("the job to end", () => jobOf(account, id).then((job) => job.status !== "running" && job));

/** Three stored events, and a destination that came after them. */
async function backlog(options = {}) {
  const [account, receiver] = await Promise.all([newAccount(), newReceiver()]);
  await sendInOrder(account, ["1", "2", "3"]);
  await account.addDestination({ url: receiver.url, ...options });
  const { replay } = answer(await account.api.post(`${account.appPath}/replay`, ALL_TIME), 202);
  return { account, replay };
}

test("a range replay is a job with the same id and counts, which no other account can see", async () => {
  const [{ account, replay }, stranger] = await Promise.all([backlog(), newAccount()]);
  const job = await ended(account, replay.id);
  expect(job).toEqual({
    ...{ id: replay.id, type: "replay", status: "done", createdAt: replay.createdAt, error: null },
    result: { total: 3, delivered: 3, failed: 0 },
  });
  expect(answer(await account.api.get("/jobs"))).toEqual({ jobs: [job] });
  expect(answer(await account.api.post(`/jobs/${job.id}/cancel`))).toEqual({ job });

  expect(answer(await stranger.api.get("/jobs"))).toEqual({ jobs: [] });
  expectError(await stranger.api.get(`/jobs/${job.id}`), 404);
  expectError(await stranger.api.post(`/jobs/${job.id}/cancel`), 404);
  expectError(await account.api.get("/jobs/not-an-id"), 404);
});

test("cancelling a replay's job cancels the replay, and gives back its share of the day", async () => {
  const { account, replay } = await backlog({ enabled: false });
  expect(answer(await account.api.post(`/jobs/${replay.id}/cancel`)).job.status).toBe("cancelled");
  expect(answer(await account.api.get(`/replays/${replay.id}`)).replay.status).toBe("cancelled");
  expect(answer(await account.api.get("/usage")).replayed_today).toBe(0);
});

test("deleting a destination and then its app are jobs that count what they did, newest first", async () => {
  const account = await newAccount();
  await account.addDestination({ kind: "pull" });
  await sendInOrder(account, ["1", "2"]);
  const { app } = answer(await account.api.get(account.appPath));
  const [destination] = app.destinations;

  answer(await account.api.delete(`${account.appPath}/destinations/${destination.id}`), 204);
  expect(await ended(account, destination.id)).toMatchObject({ status: "done", result: { failed: 2 } });
  answer(await account.api.delete(account.appPath), 204);
  expect(await ended(account, app.id)).toMatchObject({ status: "done", result: { erased: 2 } });
  const { jobs } = answer(await account.api.get("/jobs"));
  expect(jobs.map(({ type }) => type)).toEqual(["delete_app", "delete_destination"]);
});
