import type {} from "vitest";
import type { TestProject } from "vitest/node";
import { findPostgres, startPostgres, UNCRASHED } from "./postgres.ts";

declare module "vitest" {
  interface ProvidedContext {
    /** The shared test server, where Postgres is installed. */
    postgresUrl: string | undefined;
  }
}

export default async function setup(project: TestProject) {
  if (!findPostgres() && !process.env.CI) {
    console.warn("Postgres is not installed, so the tests that need it are skipped.");
    return;
  }
  const server = await startPostgres(UNCRASHED);
  project.provide("postgresUrl", server.url);
  return server.remove;
}
