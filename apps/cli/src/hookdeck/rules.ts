// A connection's rules become options of its destination. Each one either carries over or is named.
import { filterSchema, MAX_RETRY_WAIT_MS } from "@anyhook/core";
import { fieldAt } from "../config/shape.ts";
import { type Options, paused } from "./destination.ts";
import type { Report, Rule, Transformation } from "./export-files.ts";
import { durationOf, retriesOf, retryRule } from "./retries.ts";

/** `$and` never matches a text or a list, so only patterns that name an object's fields can be joined with it. */
const namesFields = (pattern: unknown) =>
  typeof pattern === "object" &&
  !Array.isArray(pattern) &&
  Object.keys(pattern ?? {}).some((key) => !key.startsWith("$"));

function filterOf({ type, ...parts }: Rule, earlier: Options, report: Report): Options {
  const given = Object.entries(parts).filter(([, pattern]) => !["null", "{}", '""'].includes(JSON.stringify(pattern)));
  if (given.length === 0) return {};
  const [quoted] = given.find(([, pattern]) => typeof pattern === "string" && /^\s*\{\s*"/.test(pattern)) ?? [];
  if (quoted) return paused(report, `Its filter on the ${quoted} is JSON inside a text, and did not carry over.`);
  const before: Record<string, unknown> = { ...earlier.filter };
  const [clash] = given.find(([part, pattern]) => part in before && ![before[part], pattern].some(namesFields)) ?? [];
  if (clash) return paused(report, `Its second filter on the ${clash} did not carry over.`);
  const joined = given.map(([part, pattern]) => [part, part in before ? { $and: [before[part], pattern] } : pattern]);
  const { data, error } = filterSchema.safeParse({ ...before, ...Object.fromEntries(joined) });
  if (data) return { filter: data as Options["filter"] };
  const problems = error.issues.map(({ path, message }) => `${fieldAt(path as string[])} ${message}`.trim());
  return paused(report, `Its filter did not carry over (${problems[0]}).`);
}

function transformOf(rule: Rule, earlier: Options, scripts: Transformation[], report: Report): Options {
  const inline = rule.transformation as Partial<Transformation> | undefined;
  const script = scripts.findLast(({ id }) => id && id === rule.transformation_id) ?? inline;
  const name = script?.name ?? rule.transformation_id;
  if (typeof script?.code !== "string")
    return paused(
      report,
      `The transformation ${name} has no code here. Give the list of transformations as a second file.`,
    );
  if (earlier.transform) return paused(report, `Its second transformation, ${name}, did not carry over. Join the two.`);
  const named = [...script.code.matchAll(/\bprocess\.env\.([A-Za-z_]\w*)/g)].map(([, variable]) => [variable, null]);
  const env = (script.env ? Object.entries(script.env) : named).map(([variable, value]) => [
    variable,
    value === "" ? "" : report.secret(value),
  ]);
  return { transform: { code: script.code, env: env.length > 0 ? Object.fromEntries(env) : undefined } };
}

function optionsOfRule(rule: Rule, earlier: Options, scripts: Transformation[], report: Report): Options {
  function lost(reason: string): Options {
    report.warn(`Its ${rule.type} rule did not carry over. ${reason}`);
    return {};
  }
  switch (rule.type) {
    case "filter":
      return filterOf(rule, earlier, report);
    case "transform":
      return transformOf(rule, earlier, scripts, report);
    case "retry": {
      const { data, error } = retryRule.safeParse(rule);
      if (earlier.retry_schedule) return lost("It is the second one.");
      return data ? retriesOf(data, report) : lost(`Its ${String(error.issues[0]?.path[0])} cannot be read.`);
    }
    case "delay":
      if (earlier.delay) return lost("It is the second one.");
      if (!Number.isInteger(rule.delay) || Number(rule.delay) < 0) return lost("Its delay cannot be read.");
      if (Number(rule.delay) > MAX_RETRY_WAIT_MS) report.warn(`Its delay is cut to ${durationOf(MAX_RETRY_WAIT_MS)}.`);
      return rule.delay ? { delay: durationOf(Number(rule.delay)) } : {};
    case "deduplicate":
      // A field that repeats after Hookdeck's short window would lose events here.
      return lost(
        "The app drops repeats of the sender's event id. Set dedupe_key only to a field that no two events share.",
      );
    default:
      return paused(report, `Its ${rule.type} rule is of an unknown type, and did not carry over.`);
  }
}

export function optionsOfRules(rules: Rule[], scripts: Transformation[], report: Report): Options {
  const types = rules.map(({ type }) => type);
  if (types.includes("transform") && types.indexOf("transform") < types.lastIndexOf("filter")) {
    report.warn(
      "Hookdeck ran its filter after the transformation. Here a filter sees the event as it arrived, so check that it still matches.",
    );
  }
  const options: Options = {};
  for (const rule of rules) Object.assign(options, optionsOfRule(rule, options, scripts, report));
  return options;
}
