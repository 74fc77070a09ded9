import { useMutation } from "@tanstack/react-query";
import { Play } from "lucide-react";
import { useSearchParams } from "wouter";
import { useAccounts } from "../access/open-account.tsx";
import { storedValue } from "../access/stored.ts";
import { useApi } from "../api/queries.ts";
import { Button } from "../ui/button.tsx";
import { Page } from "../ui/layout.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { type Drill, DrillRun } from "./drill-run.tsx";
import { DrillSteps } from "./drill-steps.tsx";

/** For someone who comes back by the menu, whose address names no drill. */
const latestDrill = storedValue<{ accountId?: string; drill: Record<string, string> }>(sessionStorage, "anyhook.drill");
/** Long enough to come back for the result. */
const REMEMBERED_MS = 600_000;

function useLatestDrill(accountId: string | undefined): Drill | undefined {
  const latest = latestDrill.useValue();
  const drill = latest?.accountId === accountId ? drillIn(new URLSearchParams(latest?.drill)) : undefined;
  return drill && Date.now() - drill.startedMs < REMEMBERED_MS ? drill : undefined;
}

/** The drill is held in the address, so it survives a reload or a look at one of its events. */
function drillIn(params: URLSearchParams): Drill | undefined {
  const appSlug = params.get("app_slug");
  const startedMs = Date.parse(params.get("started_at") ?? "");
  const recoversMs = Date.parse(params.get("recovers_at") ?? "");
  const sent = Number(params.get("sent"));
  return appSlug && startedMs < recoversMs && sent > 0 ? { appSlug, startedMs, recoversMs, sent } : undefined;
}

export function DrillPage() {
  const api = useApi();
  const [params, setParams] = useSearchParams();
  const accountId = useAccounts().current?.id;
  const latest = useLatestDrill(accountId);
  const drill = drillIn(params) ?? latest;
  const start = useMutation({
    async mutationFn() {
      const { app_slug, started_at, recovers_at, event_ids } = await api("POST /drills");
      const started = { app_slug, started_at, recovers_at, sent: `${event_ids.length}` };
      latestDrill.set({ accountId, drill: started });
      return started;
    },
  });
  return (
    <Page
      title="Outage drill"
      lead="Watch the relay ride out an outage, in about 30 seconds. Your own apps and destinations are not touched."
      actions={
        <Button
          tone={drill ? "plain" : "primary"}
          icon={Play}
          busy={start.isPending}
          onClick={() => start.mutate(undefined, { onSuccess: (started) => setParams(started) })}
        >
          {drill ? "Run it again" : "Start the drill"}
        </Button>
      }
    >
      <ErrorNotice error={start.error} />
      {drill ? <DrillRun key={drill.startedMs} {...drill} /> : <DrillSteps />}
    </Page>
  );
}
