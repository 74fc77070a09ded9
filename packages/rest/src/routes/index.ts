import { accountRoutes } from "./account.ts";
import { adminAccountRoutes } from "./admin-accounts.ts";
import { adminHealthRoute } from "./admin-health.ts";
import { adminResealRoute } from "./admin-reseal.ts";
import { alertChannelRoutes } from "./alert-channels.ts";
import { apiKeyRoutes } from "./api-keys.ts";
import { appRoutes } from "./apps.ts";
import { auditRoutes } from "./audit.ts";
import { chartRoutes } from "./chart.ts";
import { configRoutes } from "./config.ts";
import { connectRoutes } from "./connect.ts";
import { deliveryRoutes } from "./deliveries.ts";
import { destinationTestRoutes } from "./destination-tests.ts";
import { destinationRoutes } from "./destinations.ts";
import { drillRoute } from "./drill.ts";
import { eraseRoute } from "./erase.ts";
import { eventRoutes } from "./events.ts";
import { healthRoutes } from "./health.ts";
import { jobRoutes } from "./jobs.ts";
import { memberRoutes } from "./members.ts";
import { providerRoutes } from "./providers.ts";
import { pullRoutes } from "./pull.ts";
import { quickstartRoute } from "./quickstart.ts";
import { reconcileRoute } from "./reconcile.ts";
import { replayEventRoutes } from "./replay-events.ts";
import { replayRangeRoutes } from "./replay-range.ts";
import { timeoutCheckRoute } from "./timeout-check.ts";
import { transformTestRoute } from "./transforms.ts";

export const ROUTES = [
  quickstartRoute,
  ...appRoutes,
  ...configRoutes,
  ...destinationRoutes,
  ...destinationTestRoutes,
  ...pullRoutes,
  transformTestRoute,
  ...providerRoutes,
  ...connectRoutes,
  reconcileRoute,
  ...eventRoutes,
  ...replayEventRoutes,
  ...replayRangeRoutes,
  eraseRoute,
  ...jobRoutes,
  ...deliveryRoutes,
  ...alertChannelRoutes,
  ...chartRoutes,
  ...healthRoutes,
  ...apiKeyRoutes,
  ...memberRoutes,
  ...auditRoutes,
  ...accountRoutes,
  drillRoute,
  timeoutCheckRoute,
  ...adminAccountRoutes,
  adminHealthRoute,
  adminResealRoute,
];
