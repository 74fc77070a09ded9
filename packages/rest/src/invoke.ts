import { type Actor, type Rung, reaches } from "./actor.ts";
import { AuditRecorder } from "./audit/recorder.ts";
import { authorize, belowRoute } from "./authorize.ts";
import { once } from "./idempotency.ts";
import { check } from "./input/parse.ts";
import { nothing, type Route, type Surroundings } from "./route.ts";

/** A call's input as its sender wrote it, not yet checked against the route's schemas. */
export interface Input {
  params?: Record<string, string>;
  query?: unknown;
  body?: unknown;
  idempotencyKey?: string;
}

/**
 * Runs a route for an actor. Every call of a handler passes through here, whether it came by REST, from the dashboard
 * or by MCP. The input is read only after the actor is allowed, so a stranger learns nothing from its errors.
 */
export async function invoke(
  surroundings: Surroundings,
  route: Route,
  actor: Actor,
  readInput: () => Input | Promise<Input>,
): ReturnType<Route["handle"]> {
  const { relay, forModel } = surroundings;
  const standing = authorize(relay, actor, route, forModel);
  const { params = {}, query = {}, body = {}, idempotencyKey: key } = await readInput();
  const input = {
    params,
    query: check(route.query ?? nothing, query, "parameter"),
    body: check(route.body ?? nothing, body, "field"),
  };
  const audit = new AuditRecorder(relay, actor, route, params);
  const call = { ...surroundings, actor, ...standing, ...input, audit };
  if (standing && !reaches(standing.rights.rung, route.access as Rung) && !(await route.alsoFor?.when(call))) {
    throw belowRoute(standing, route);
  }
  if (input.body.dry_run || input.query.dry_run) return route.handle(call);

  const handle = () => audit.around(standing?.tenant.id, () => route.handle(call));
  if (!route.idempotent || !key || !standing) return handle();
  // A stored answer is given without the handler's checks, so it goes only to someone with the same apps.
  const request = [route.path, input, ...(standing.rights.appIds ?? [])];
  return once(relay, { tenantId: standing.tenant.id, key, request }, handle);
}
