import { apiKeyRoutes } from "./api-keys.ts";
import { appRoutes } from "./apps.ts";
import { destinationRoutes } from "./destinations.ts";
import { eventRoutes } from "./events.ts";
import { providerRoutes } from "./providers.ts";
import { quickstartRoute } from "./quickstart.ts";
import { replayEventRoutes } from "./replay-events.ts";
import { replayRangeRoutes } from "./replay-range.ts";

export const ROUTES = [
  quickstartRoute,
  ...appRoutes,
  ...destinationRoutes,
  ...providerRoutes,
  ...eventRoutes,
  ...replayEventRoutes,
  ...replayRangeRoutes,
  ...apiKeyRoutes,
];
