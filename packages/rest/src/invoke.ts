import type { Actor } from "./actor.ts";
import { authorize } from "./authorize.ts";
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
  const tenant = authorize(surroundings.relay, actor, route.access);
  const { params = {}, query = {}, body = {}, idempotencyKey: key } = await readInput();
  const input = {
    params,
    query: check(route.query ?? nothing, query, "parameter"),
    body: check(route.body ?? nothing, body, "field"),
  };
  const handle = () => route.handle({ ...surroundings, actor, tenant, ...input });
  if (!route.idempotent || !key || !tenant || input.body.dry_run) return handle();
  return once(surroundings.relay, { tenantId: tenant.id, key, request: [route.path, input] }, handle);
}
