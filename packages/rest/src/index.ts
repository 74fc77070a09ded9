import { type Relay, RelayError, refusalFor } from "@anyhook/core";
import { Hono } from "hono";
import { authenticate } from "./authenticate.ts";
import { parseBody, parseQuery } from "./input/parse.ts";
import { refuseUnlessLocal } from "./local-only.ts";
import { API_BASE, openApiDocument } from "./openapi.ts";
import { type Connection, nothing, type RestContext, type Route } from "./route.ts";
import { apiKeyRoutes } from "./routes/api-keys.ts";
import { appRoutes } from "./routes/apps.ts";
import { destinationRoutes } from "./routes/destinations.ts";
import { eventRoutes } from "./routes/events.ts";
import { providerRoutes } from "./routes/providers.ts";
import { quickstartRoute } from "./routes/quickstart.ts";
import { replayEventRoutes } from "./routes/replay-events.ts";
import { replayRangeRoutes } from "./routes/replay-range.ts";

const ROUTES = [
  quickstartRoute,
  ...appRoutes,
  ...destinationRoutes,
  ...providerRoutes,
  ...eventRoutes,
  ...replayEventRoutes,
  ...replayRangeRoutes,
  ...apiKeyRoutes,
];

const CLAIM_NOTICE = `This relay has no claim page yet, so this link cannot claim the endpoint.
The endpoint works until the expires_at that its quickstart gave. Keep the link for a later version.
For an account that never expires, the relay's operator makes a quickstart with the admin token.
`;

const honoPath = (path: string) => API_BASE + path.replace(/{(\w+)}/g, ":$1");

async function serve(relay: Relay, route: Route, context: RestContext): Promise<Response> {
  const tenant = route.access === "public" ? undefined : await authenticate(relay, context, route.access);
  const query = parseQuery(route.query ?? nothing, context.req.url);
  const body = route.method === "get" ? {} : await parseBody(route.body ?? nothing, context.req.raw);
  const [status, result] = await route.handle({ relay, tenant, context, params: context.req.param(), query, body });
  if (result instanceof Response) return result;
  return status === 204 ? context.body(null, 204) : context.json(result, status);
}

/** The REST API, the same on every host. */
export function createRest(relay: Relay): Hono<{ Bindings: Connection }> {
  const app = new Hono<{ Bindings: Connection }>({ strict: false });

  app.use(async (context, next) => {
    if (relay.settings.localMode) refuseUnlessLocal(context.req.raw.headers);
    await next();
    context.header("cache-control", "no-store");
    context.header("x-content-type-options", "nosniff");
  });

  for (const route of ROUTES) app.on(route.method, honoPath(route.path), (context) => serve(relay, route, context));
  for (const [path, allow] of allowedMethods()) {
    app.all(honoPath(path), () => {
      throw new RelayError("method_not_allowed", `This route takes only ${allow}.`, undefined, { allow });
    });
  }

  let document: object | undefined;
  app.on("get", ["/openapi.json", `${API_BASE}/openapi.json`], (context) => {
    document ??= openApiDocument(ROUTES, relay.settings.publicUrl);
    return context.json(document);
  });
  app.get("/claim/:token", (context) => context.text(CLAIM_NOTICE));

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
  for (const { path, method } of ROUTES) {
    allowed.set(path, [allowed.get(path), method.toUpperCase()].filter(Boolean).join(", "));
  }
  return allowed;
}
