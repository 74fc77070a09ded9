import { ERROR_STATUS, type ErrorCode, type Settings } from "@anyhook/core";
import { OpenAPIHono, type RouteConfig, z } from "@hono/zod-openapi";
import { type Access, LADDER } from "./actor.ts";
import type { Route } from "./route.ts";
import { sessionCookieName } from "./sign-in/session.ts";

export const API_BASE = "/api/v1";

const errorView = z
  .object({
    error: z.enum(Object.keys(ERROR_STATUS) as ErrorCode[]),
    detail: z.string(),
    fix: z.string().optional(),
  })
  .meta({ id: "Error" });

const SECURITY = new Map<Access, RouteConfig["security"]>([
  ["public", []],
  ["session", [{ session: [] }]],
  ["admin", [{ adminToken: [] }]],
]);
for (const rung of LADDER) SECURITY.set(rung, [{ apiKey: [rung] }, { session: [] }]);

const idempotencyHeader = z.object({
  "Idempotency-Key": z
    .string()
    .optional()
    .meta({ description: "A request sent twice with one key, within a day, is carried out once." }),
});

const json = (schema: z.ZodType) => ({ "application/json": { schema } });

function describeResponse(kind: Route["responses"][200]) {
  if (!kind) return { description: "Done." };
  if (kind === "text") return { description: "Success.", content: { "text/plain": { schema: z.string() } } };
  const bytes = { "application/octet-stream": { schema: z.string().meta({ format: "binary" }) } };
  return { description: "Success.", content: kind === "bytes" ? bytes : json(kind) };
}

function describeRoute(route: Route): RouteConfig {
  const { method, path, summary, access, alsoFor, action, idempotent, query, body, responses } = route;
  const params = [...path.matchAll(/{(\w+)}/g)].map(([, name]) => [name, z.string()]);
  return {
    method,
    path: API_BASE + path,
    summary,
    description: alsoFor && `The rung ${alsoFor.rung} may only ${alsoFor.to}.`,
    security: SECURITY.get(access),
    "x-audit-action": action,
    request: {
      params: z.object(Object.fromEntries(params)),
      headers: idempotent && idempotencyHeader,
      query,
      body: body && { content: json(body) },
    },
    responses: {
      ...Object.fromEntries(Object.entries(responses).map(([status, kind]) => [status, describeResponse(kind)])),
      default: { description: "An error.", content: json(errorView) },
    },
  };
}

export function openApiDocument(routes: Route[], settings: Settings): object {
  const api = new OpenAPIHono();
  api.openAPIRegistry.registerComponent("securitySchemes", "apiKey", { type: "http", scheme: "bearer" });
  api.openAPIRegistry.registerComponent("securitySchemes", "session", {
    type: "apiKey",
    in: "cookie",
    name: sessionCookieName(settings),
    description: "Set by signing in. Someone with several accounts names one in the header X-AnyHook-Account.",
  });
  api.openAPIRegistry.registerComponent("securitySchemes", "adminToken", { type: "http", scheme: "bearer" });
  for (const route of routes) api.openAPIRegistry.registerPath(describeRoute(route));
  return api.getOpenAPI31Document({
    openapi: "3.1.0",
    info: { title: "anyhook-relay", version: "1", description: "Fields, statuses and error codes may be added." },
    servers: [{ url: settings.publicUrl }],
  });
}
