// Creating a database takes several copies of PGlite's memory. They are freed when this thread ends.
import { rmSync } from "node:fs";
import { workerData } from "node:worker_threads";
import { PGlite } from "@electric-sql/pglite";
import { renameDurably, syncTree } from "../durable-files.ts";
import { MEMORY_PARAMS } from "./durable-pglite.ts";

const directory = workerData as string;

// Made aside and moved into place, so that a crash during the first start leaves no half of a database.
const draft = `${directory}.new`;
rmSync(draft, { recursive: true, force: true });
await (await PGlite.create(draft, { initDbStartParams: MEMORY_PARAMS })).close();
syncTree(draft);
renameDurably(draft, directory);
