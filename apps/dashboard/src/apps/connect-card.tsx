import type { App } from "@anyhook/sdk/client";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useCan } from "../access/rights.tsx";
import { useApi } from "../api/queries.ts";
import { ConfirmButton } from "../ui/dialog.tsx";
import { More } from "../ui/form.tsx";
import { Card } from "../ui/layout.tsx";
import { Loaded } from "../ui/states.tsx";
import { CONNECTABLE, ConnectForm } from "./connect-form.tsx";
import { ReconcileStatus } from "./reconcile-status.tsx";
import { Warnings } from "./warnings.tsx";

/** The page is drawn after the browser has looked for `#connect`. */
function showIfLinked(element: HTMLElement | null): void {
  if (element && location.hash === "#connect") requestAnimationFrame(() => element.scrollIntoView());
}

export function ConnectCard({ app }: { app: App }) {
  const canConnect = useCan()("configure");
  const [warnings, setWarnings] = useState<string[]>([]);
  const isOtherSender = app.providerSecretCount > 0 && !CONNECTABLE[app.source ?? ""];
  if (!app.connected && (!canConnect || isOtherSender)) return null;
  return (
    <div id="connect" ref={showIfLinked}>
      {app.connected ? (
        <Connected app={app} warnings={warnings} onConnected={setWarnings} />
      ) : (
        <Card title="Connect" lead="Give a key, and the relay sets up the webhook and its secret for you.">
          <ConnectForm app={app} onConnected={setWarnings} />
        </Card>
      )}
    </div>
  );
}

function Connected({
  app,
  warnings,
  onConnected,
}: {
  app: App;
  warnings: string[];
  onConnected(said: string[]): void;
}) {
  const api = useApi();
  const can = useCan();
  const params = { slug: app.slug };
  const query = useQuery({
    queryKey: ["connection", app.id],
    queryFn: async () => (await api("GET /apps/{slug}/connection", { params })).connection,
    refetchInterval: ({ state }) => (state.data?.reconcile ? 60_000 : false),
    gcTime: 0,
  });
  const title = CONNECTABLE[query.data?.provider ?? ""]?.title ?? "the provider";
  const disconnect = can("configure") && (
    <ConfirmButton
      label="Disconnect"
      confirm="Disconnect"
      action={() => api("DELETE /apps/{slug}/connection", { params })}
    >
      <p>The webhook stays at {title}, and events keep coming. To stop them, delete it there.</p>
      {query.data?.reconcile && <p>The relay forgets the key, and no longer recovers events that never arrive.</p>}
    </ConfirmButton>
  );
  const lead = query.data && `Connected to ${title}${query.data.target ? `, for ${query.data.target}` : ""}.`;
  return (
    <Card title="Connect" lead={lead} actions={disconnect}>
      <Warnings warnings={warnings} />
      <Loaded query={query}>
        {(connection) => (
          <>
            {connection.reconcile ? (
              <ReconcileStatus app={app} connection={connection} title={title} />
            ) : (
              <p className="muted">The key was not kept, so events that never arrive are not recovered.</p>
            )}
            {can("configure") && (
              <More label="Connect again">
                <ConnectForm app={app} connection={connection} onConnected={onConnected} />
              </More>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
