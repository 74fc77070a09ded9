import { dirname, resolve } from "node:path";
import type { AppDefinition } from "@anyhook/sdk/client";
import { asCommandError, CommandError, EXIT } from "../failure.ts";
import { readScriptFile } from "../script-file.ts";
import { countOf } from "../terminal/output.ts";
import { readTextFile } from "../text-file.ts";
import { fieldAt, type Schema, shapeValues } from "./shape.ts";
import { type Path, type Problem, parseYaml } from "./yaml-file.ts";

export type NamedDestination = NonNullable<AppDefinition["destinations"]>[number];

/** An account's settings in the API's terms. With no `alert_channels`, it says nothing about them. */
export interface Configuration {
  apps: Record<string, AppDefinition>;
  alert_channels?: { url: string }[];
}

type WrittenScript = Partial<NamedDestination["transform"]> & { file?: string };
type WrittenDestination = Omit<NamedDestination, "name" | "transform"> & { transform?: WrittenScript | null };
type WrittenApp = Omit<AppDefinition, "destinations"> & { destinations?: Record<string, WrittenDestination> };
type Written = Omit<Configuration, "apps"> & { apps?: Record<string, WrittenApp> };

export interface ConfigurationFile extends Configuration {
  /** A problem, on the line of that place. */
  problemAt(path: Path, message: string): Problem;
  /** The variables that went into that place or into anything below it, and those whose defaults did. */
  variablesAt(path: Path, which: "used" | "defaulted"): string[];
}

export function refusal(name: string, problems: Problem[]): CommandError {
  const details = problems
    .toSorted((a, b) => a.line - b.line)
    .map(({ line, message }) => `${name}, line ${line}: ${message}`);
  return new CommandError(
    `${name} has ${countOf(problems.length, "problem")}, so nothing was changed.`,
    EXIT.usage,
    details,
  );
}

export function readConfiguration(name: string, schema: Schema, env: NodeJS.ProcessEnv): ConfigurationFile {
  const yaml = parseYaml(readTextFile(name, "file"));
  if (yaml.problems.length > 0) throw refusal(name, yaml.problems);
  const problemAt = (path: Path, message: string) => ({ line: yaml.lineOf(path), message });
  const fieldProblem = (path: Path, problem: string) =>
    problemAt(path, `${fieldAt(path) || "The file"} ${problem}${problem.endsWith("?") ? "" : "."}`);

  const shaped = shapeValues(yaml.tree, schema, env);
  const problems = shaped.problems.map(({ path, problem }) => fieldProblem(path, problem));
  if (problems.length > 0) throw refusal(name, problems);
  const { apps, alert_channels } = shaped.value as Written;
  // With --prune, a file that was cut short would delete every app.
  if (!apps) throw refusal(name, [fieldProblem(["apps"], "is required. For an account with no app, write apps: {}")]);

  function scriptOf({ file, code, env }: WrittenScript, path: Path) {
    if ((file === undefined) === (code === undefined)) problems.push(fieldProblem(path, "needs either file or code"));
    try {
      // Git may check a script out with either line ending, and both must apply alike.
      const read = file && readScriptFile(resolve(dirname(name), file)).replaceAll("\r\n", "\n");
      return { code: code ?? read ?? "", env };
    } catch (error) {
      problems.push(problemAt([...path, "file"], asCommandError(error).message));
      return null;
    }
  }
  const definitions = Object.entries(apps).map(([slug, { destinations = {}, ...app }]) => {
    const listed = Object.entries(destinations).map(([name, { transform, ...options }]) => ({
      name,
      ...options,
      ...(transform && { transform: scriptOf(transform, ["apps", slug, "destinations", name, "transform"]) }),
    }));
    return [slug, { ...app, destinations: listed }];
  });
  if (problems.length > 0) throw refusal(name, problems);

  return {
    apps: Object.fromEntries(definitions),
    alert_channels,
    problemAt,
    variablesAt: (path, which) =>
      shaped.expansions.flatMap((one) => (path.every((step, at) => `${one.path[at]}` === `${step}`) ? one[which] : [])),
  };
}
