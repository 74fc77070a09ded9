import { Compass, Lock } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Link, Redirect, Route, Switch, useLocation } from "wouter";
import { HeldClaims } from "../access/held-claims.tsx";
import { OpenAccount, useAccounts } from "../access/open-account.tsx";
import { useAccess, useCan } from "../access/rights.tsx";
import { chosenAccount, heldKey } from "../access/stored.ts";
import { AuditPage } from "../account/audit-page.tsx";
import { KeysPage } from "../account/keys-page.tsx";
import { MembersPage } from "../account/members-page.tsx";
import { SettingsPage } from "../account/settings-page.tsx";
import { UsagePage } from "../account/usage-page.tsx";
import { AlertsPage } from "../alerts/alerts-page.tsx";
import { useSession } from "../api/queries.ts";
import { AppPage } from "../apps/app-page.tsx";
import { AppsPage } from "../apps/apps-page.tsx";
import { DestinationPage } from "../apps/destination-page.tsx";
import { DrillPage } from "../drill/drill-page.tsx";
import { EntryFrame } from "../entry/entry-frame.tsx";
import { NoAccountPage, SignInPage } from "../entry/sign-in-page.tsx";
import { EventPage } from "../event/event-page.tsx";
import { LogPage } from "../log/log-page.tsx";
import { TransformPage } from "../transform/transform-page.tsx";
import { Page } from "../ui/layout.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { ExpiryBanner } from "./expiry-banner.tsx";
import { OtherAccountBanner } from "./other-account-banner.tsx";
import { sectionAt } from "./sections.ts";
import { Sidebar } from "./sidebar.tsx";

/** Sign-in takes the place of the page that was asked for, so a link to an event survives it. */
export function Dashboard() {
  const session = useSession();
  const { current } = useAccounts();
  const [path] = useLocation();
  const shownId = current?.id;
  const isKnown = session.data !== undefined;
  useEffect(() => {
    // The tab stays with what it shows, through a reload and whatever other tabs choose.
    if (shownId && isKnown) chosenAccount.set(shownId);
  }, [shownId, isKnown]);

  if (!session.data) {
    return (
      <EntryFrame title="Dashboard">
        <Loaded query={session}>{() => null}</Loaded>
      </EntryFrame>
    );
  }
  if (!session.data.user && (!current || path === "/dashboard/sign-in")) return <SignInPage session={session.data} />;
  if (!current) return <NoAccountPage session={session.data} />;
  return (
    <OpenAccount key={current.apiKey ?? current.id} account={current}>
      <div className="shell">
        <a className="skip-link" href="#main">
          Skip to content
        </a>
        <Sidebar />
        <Pages />
      </div>
    </OpenAccount>
  );
}

function WithinRights({ children }: { children: ReactNode }) {
  const section = sectionAt(useLocation()[0]);
  const access = useAccess();
  const can = useCan();
  if (!access.data)
    return (
      <Page title={section?.label ?? "Dashboard"}>
        <Loaded query={access}>{() => null}</Loaded>
      </Page>
    );
  if (!section || can(...section.needs)) return children;
  return (
    <Page title={section.label}>
      <Empty icon={Lock} title="This page needs more rights than you have">
        <p className="muted">An owner of the account can change that.</p>
      </Empty>
    </Page>
  );
}

function Pages() {
  const [path] = useLocation();
  const { current } = useAccounts();
  const shownClaim = heldKey.useValue()?.claimPath;
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);
  useEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;
    // What a browser does by itself when it loads a page.
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [path]);

  return (
    <main id="main" ref={main} tabIndex={-1}>
      <ExpiryBanner />
      <OtherAccountBanner />
      <HeldClaims except={current?.apiKey && shownClaim} />
      <WithinRights>
        {" "}
        <Switch>
          <Route path="/dashboard" component={LogPage} />
          <Route path="/dashboard/events/:id">{({ id }) => <EventPage key={id} id={id} />}</Route>
          <Route path="/dashboard/apps" component={AppsPage} />
          <Route path="/dashboard/apps/:slug">{({ slug }) => <AppPage slug={slug} />}</Route>
          <Route path="/dashboard/apps/:slug/destinations/:id">
            {({ slug, id }) => <DestinationPage key={id} slug={slug} id={id} />}
          </Route>
          <Route path="/dashboard/apps/:slug/destinations/:id/transform">
            {({ slug, id }) => <TransformPage key={id} slug={slug} id={id} />}
          </Route>
          <Route path="/dashboard/alerts" component={AlertsPage} />
          <Route path="/dashboard/drill" component={DrillPage} />
          <Route path="/dashboard/keys" component={KeysPage} />
          <Route path="/dashboard/members" component={MembersPage} />
          <Route path="/dashboard/audit" component={AuditPage} />
          <Route path="/dashboard/usage" component={UsagePage} />
          <Route path="/dashboard/settings" component={SettingsPage} />
          <Route path="/dashboard/sign-in">
            <Redirect to="/dashboard" replace />
          </Route>
          <Route>
            <Page title="Not found">
              <Empty icon={Compass} title="There is no such page">
                <Link href="/dashboard">Go to the event log</Link>
              </Empty>
            </Page>
          </Route>
        </Switch>
      </WithinRights>
    </main>
  );
}
