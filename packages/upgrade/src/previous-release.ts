import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@anyhook/testkit";

/** The release that users upgrade from. */
const COMMIT = "e59e6fef4d04eabdb3941a64d2b478f2dc06a235";
const CACHE = join(ROOT, "node_modules/.cache/anyhook");

/**
 * That release pins an exact pnpm, which a newer pnpm downloads and then cannot verify through a mirror.
 * Without the pin it is installed by the pnpm that npx fetched, from the same lockfile.
 */
function unpinPnpm(folder) {
  const rewrite = (name, change) => writeFileSync(join(folder, name), change(readFileSync(join(folder, name), "utf8")));
  rewrite("package.json", (text) => JSON.stringify({ ...JSON.parse(text), packageManager: undefined }));
  // The lockfile's first YAML document locks pnpm itself, and the second the packages.
  rewrite("pnpm-lock.yaml", (text) => text.split(/^---\n/m).at(-1));
}

function build(folder) {
  const archive = join(folder, "source.tar");
  const run = (program, ...args) => execFileSync(program, args, { cwd: folder, stdio: "inherit" });
  run("git", "-C", ROOT, "archive", "--output", archive, COMMIT);
  run("tar", "-xf", archive);
  unpinPnpm(folder);
  run("npx", "-y", "pnpm", "install", "--frozen-lockfile", "--reporter=append-only", "--loglevel=error");
  run(process.execPath, "apps/cli/bundle.js");
}

/** Builds the previous release from git history, once, and provides the command that serves it. */
export default function setup(project) {
  const folder = join(CACHE, `release-${COMMIT}`);
  if (!existsSync(folder)) {
    if (spawnSync("git", ["-C", ROOT, "cat-file", "-e", COMMIT]).status !== 0) {
      const problem = `Commit ${COMMIT.slice(0, 7)} is not in this checkout. The upgrade tests need the full git history`;
      if (process.env.CI) throw new Error(`${problem}: run git fetch --unshallow.`);
      console.warn(`${problem}, so they are skipped.`);
      return;
    }
    mkdirSync(CACHE, { recursive: true });
    // Built under another name, so that a build that was cut off is never used.
    const draft = mkdtempSync(`${folder}-`);
    try {
      build(draft);
      renameSync(draft, folder);
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  }
  project.provide("previousRelease", [process.execPath, join(folder, "dist/anyhook.js"), "serve"]);
}
