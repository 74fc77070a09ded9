import { QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { Route, Switch } from "wouter";
import { rootQueryClient } from "./api/query-client.ts";
import { ClaimPage } from "./entry/claim-page.tsx";
import { FrontPage } from "./entry/front-page.tsx";
import { CrashBoundary } from "./shell/crash-boundary.tsx";
import { Dashboard } from "./shell/dashboard.tsx";
import "./styles/index.css";

createRoot(document.getElementById("root") as HTMLElement).render(
  <QueryClientProvider client={rootQueryClient}>
    <CrashBoundary>
      <Switch>
        <Route path="/" component={FrontPage} />
        <Route path="/claim/*?">{(params) => <ClaimPage token={params["*"] ?? ""} />}</Route>
        <Route component={Dashboard} />
      </Switch>
    </CrashBoundary>
  </QueryClientProvider>,
);
