import { ADMIN_TOKEN, startPostgres, startRelay, UNCRASHED } from "@anyhook/testkit";

/** What the suite assumes of the relay that it is pointed at. */
export const SUITE_SETTINGS = {
  ANYHOOK_RETRY_SCHEDULE: "1s",
  ANYHOOK_SWEEP_INTERVAL: "2s",
  ANYHOOK_DEFAULT_PLAN: "free",
  ANYHOOK_MAX_BODY_BYTES: `${2 * 1024 * 1024}`,
};

/** Provides `relay`: the one at CONTRACT_URL, or else a new one on this project's host. */
export default async function setup(project) {
  const { program, database } = project.getProvidedContext();
  if (!program) {
    project.provide("relay", { url: process.env.CONTRACT_URL, adminToken: process.env.ANYHOOK_ADMIN_TOKEN });
    return;
  }
  // Its own, as the shared server is started only after each project's setup.
  const server = database === "postgres" ? await startPostgres(UNCRASHED) : undefined;
  const host = { program, postgresUrl: server?.url };
  const relay = await startRelay(host, SUITE_SETTINGS);
  project.provide("host", host);
  project.provide("relay", { url: relay.url, adminToken: ADMIN_TOKEN });
  return () => relay.remove().then(server?.remove);
}
