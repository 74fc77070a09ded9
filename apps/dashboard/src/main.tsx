import { QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { Route, Router, Switch } from "wouter";
import { rootQueryClient } from "./api/query-client.ts";
import { BASE_PATH, moveUnderBasePath } from "./base-path.ts";
import { ClaimPage } from "./entry/claim-page.tsx";
import { ConfirmAlertsPage } from "./entry/confirm-alerts-page.tsx";
import { FrontPage } from "./entry/front-page.tsx";
import { InvitePage } from "./entry/invite-page.tsx";
import { ForgotPasswordPage, ResetPasswordPage } from "./entry/password-pages.tsx";
import { SessionEnded } from "./entry/session-ended.tsx";
import { CrashBoundary } from "./shell/crash-boundary.tsx";
import { Dashboard } from "./shell/dashboard.tsx";
import "./styles/index.css";

/** A link that was copied from a message may have gained a slash or a full stop. */
const tokenIn = (rest = "") => rest.replace(/\W+$/, "");

moveUnderBasePath();
createRoot(document.getElementById("root") as HTMLElement).render(
  <QueryClientProvider client={rootQueryClient}>
    <Router base={BASE_PATH}>
      <CrashBoundary>
        <Switch>
          <Route path="/" component={FrontPage} />
          <Route path="/claim/*?">{(params) => <ClaimPage token={tokenIn(params["*"])} />}</Route>
          <Route path="/invite/*?">{(params) => <InvitePage token={tokenIn(params["*"])} />}</Route>
          <Route path="/forgot-password" component={ForgotPasswordPage} />
          <Route path="/reset-password/*?">{(params) => <ResetPasswordPage token={tokenIn(params["*"])} />}</Route>
          <Route path="/confirm-alerts/*?">{(params) => <ConfirmAlertsPage token={tokenIn(params["*"])} />}</Route>
          <Route component={Dashboard} />
        </Switch>
        <SessionEnded />
      </CrashBoundary>
    </Router>
  </QueryClientProvider>,
);
