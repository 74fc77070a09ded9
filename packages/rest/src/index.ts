import { type Relay, RelayError, refusalFor } from "@anyhook/core";
import { Hono } from "hono";
import { identify } from "./identify.ts";
import { readJson, readQuery } from "./input/parse.ts";
import { invoke } from "./invoke.ts";
import { refuseUnlessLocal } from "./local-only.ts";
import { serveMetrics } from "./metrics.ts";
import { API_BASE, openApiDocument } from "./openapi.ts";
import { basePathOf, pages } from "./pages.ts";
import { type Connection, type Host, nothing, type RestContext, type Route } from "./route.ts";
import { ROUTES } from "./routes/index.ts";
import { signInEndpoints } from "./sign-in/endpoints.ts";
import { signInRoutes } from "./sign-in/routes.ts";

const ALL_ROUTES = [...ROUTES, ...signInRoutes];

const honoPath = (path: string) => API_BASE + path.replace(/{(\w+)}/g, ":$1");

async function serve(relay: Relay, host: Host, route: Route, context: RestContext): Promise<Response> {
  const { req } = context;
  const actor = await identify(relay, context, route.access);
  const [status, result] = await invoke({ relay, host, context }, route, actor, async () => ({
    params: req.param(),
    query: readQuery(route.query ?? nothing, req.url),
    body: route.method === "get" ? {} : await readJson(req.raw),
    idempotencyKey: req.header("idempotency-key"),
  }));
  if (result instanceof Response) return result;
  return status === 204 ? context.body(null, 204) : context.json(result, status);
}

/** The REST API, the same on every host. */
export function createRest(relay: Relay, host: Host): Hono<{ Bindings: Connection }> {
  const app = new Hono<{ Bindings: Connection }>({ strict: false });

  app.use(async (context, next) => {
    if (relay.settings.localMode) refuseUnlessLocal(context.req.raw.headers);
    await next();
    if (!context.res.headers.has("cache-control")) context.header("cache-control", "no-store");
    context.header("x-content-type-options", "nosniff");
  });

  for (const route of ALL_ROUTES)
    app.on(route.method, honoPath(route.path), (context) => serve(relay, host, route, context));
  for (const [path, allow] of allowedMethods()) {
    app.all(honoPath(path), () => {
      throw new RelayError("method_not_allowed", `This route takes only ${allow}.`, undefined, { allow });
    });
  }

  let document: object | undefined;
  app.on("get", ["/openapi.json", `${API_BASE}/openapi.json`], (context) => {
    document ??= openApiDocument(ALL_ROUTES, relay.settings);
    return context.json(document);
  });
  // Loaded on first use, so that the MCP library does not slow the start.
  app.all("/mcp", async (context) => (await import("./mcp/endpoint.ts")).serveMcp(relay, host, context));
  app.get("/metrics", (context) => serveMetrics(relay, host, context));
  app.route("/", signInEndpoints(relay));
  app.route("/", pages(relay.settings, host));
  // A proxy may take the public URL's path off or leave it on, so everything answers at both.
  const basePath = basePathOf(relay.settings);
  if (basePath) app.route(basePath, app);

  app.notFound(() => {
    throw new RelayError("not_found", "There is no such route.", "/openapi.json lists them.");
  });
  app.onError((error) => {
    const { body, ...init } = refusalFor(error, relay.log).toAnswer();
    return new Response(body, init);
  });
  return app;
}

function allowedMethods(): Map<string, string> {
  const allowed = new Map<string, string>();
  for (const { path, method } of ALL_ROUTES) {
    allowed.set(path, [allowed.get(path), method.toUpperCase()].filter(Boolean).join(", "));
  }
  return allowed;
}
