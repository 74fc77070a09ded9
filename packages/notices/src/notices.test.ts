import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, temporaryDirectory } from "@anyhook/testkit";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../../../package.json" with { type: "json" };
import { bundledFiles } from "./bundled-files.js";
import { thirdPartyNotices } from "./notices.js";

const sectionsOf = (notices) => notices.split(`\n\n${"=".repeat(80)}\n\n`).slice(1);

test("every package in the built files has a notice with its licence's terms", () => {
  const sections = sectionsOf(thirdPartyNotices(bundledFiles()));
  const programs = manifest.files.filter((path) => path.endsWith(".js"));
  const code = programs.map((path) => readFileSync(join(ROOT, path), "utf8")).join("");
  // Found another way than the notices find them: by the paths that stay in the built code.
  const paths = code.matchAll(/^\/\/ node_modules\/.*node_modules\/((?:@[^/]+\/)?[^/]+)/gm);
  const inPrograms = [...new Set([...paths].map(([, name]) => name))];
  expect(inPrograms).toContain("hono");
  const inDashboard = ["react-dom", "scheduler", "vite", "@fontsource-variable/inter"];
  const copiedByLibraries = ["ajv", "fast-uri"];

  const names = sections.map((section) => section.split(" ")[0]);
  expect([...inPrograms, ...inDashboard, ...copiedByLibraries].filter((name) => !names.includes(name))).toEqual([]);
  expect(sections.filter((section) => !/warrant/i.test(section))).toEqual([]);
});

test.each([
  ["names no licence", {}, "", "odd has no licence file"],
  ["holds a copy of another", { license: "MIT" }, "//#region ../node_modules/@an/other/a.js\n", "a copy of @an/other"],
])("a package that %s stops the packing", (_, fields, code, problem) => {
  const directory = temporaryDirectory();
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const folder = join(directory, "node_modules/odd");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ name: "odd", version: "1.0.0", ...fields }));
  writeFileSync(join(folder, "index.js"), code);
  expect(() => thirdPartyNotices([join(folder, "index.js")])).toThrow(problem);
});
