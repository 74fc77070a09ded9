import { readFileSync } from "node:fs";
import { projectPath } from "./project.ts";

/** A built Worker as a list of modules. `pnpm chaos` swaps this file, to put one of its own in front. */
export const builtCodeOf = (name: string) => [readFileSync(projectPath(`dist/workers/${name}/index.js`), "utf8")];
