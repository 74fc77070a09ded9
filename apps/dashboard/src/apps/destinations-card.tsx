import type { App, Destination, DestinationHealth } from "@anyhook/sdk/client";
import { useQuery } from "@tanstack/react-query";
import { Plus, Timer } from "lucide-react";
import { LIVE_INTERVAL_MS, useApi } from "../api/queries.ts";
import { Cancel, ConfirmButton, DialogButton, SecretForm } from "../ui/dialog.tsx";
import { Form, type Values } from "../ui/form.tsx";
import { Card } from "../ui/layout.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { HealthRow } from "./destination-health.tsx";
import { destinationName } from "./destination-name.ts";
import { DestinationFields, readDestination, summarise } from "./destination-options.tsx";
import { TimeoutCheck } from "./timeout-check.tsx";

const SECRET = {
  what: "signing secret",
  use: (
    <>
      Your handler uses it to check the <code>AnyHook-Signature</code> header of each delivery.
    </>
  ),
};

export function DestinationsCard({ app }: { app: App }) {
  const api = useApi();
  const params = { slug: app.slug };
  const none = app.destinations.length === 0;
  const health = useQuery({
    queryKey: ["health", app.id],
    queryFn: async () => (await api("GET /apps/{slug}/health", { params })).destinations,
    enabled: !none,
    refetchInterval: LIVE_INTERVAL_MS,
  });
  const add = async (values: Values) =>
    (await api("POST /apps/{slug}/destinations", { params, body: readDestination(values) })).signing_secret;
  const button = (
    <DialogButton label="Add destination" icon={Plus} tone={none ? "primary" : "plain"}>
      {(close) => (
        <SecretForm submit="Add" action={add} close={close} {...SECRET}>
          <DestinationFields />
        </SecretForm>
      )}
    </DialogButton>
  );
  const lead = none
    ? "None yet, so events are only stored. Add your handler's URL."
    : "Each gets every event that passes its filters.";
  return (
    <Card title="Destinations" lead={lead} actions={button} flush>
      {!none && (
        <>
          <ErrorNotice error={health.error} />
          <ul className="destinations">
            {app.destinations.map((destination) => (
              <DestinationItem
                key={destination.id}
                destination={destination}
                health={health.data?.find(({ id }) => id === destination.id)}
                slug={app.slug}
              />
            ))}
          </ul>
        </>
      )}
    </Card>
  );
}

function DestinationItem({
  destination,
  health,
  slug,
}: {
  destination: Destination;
  health?: DestinationHealth;
  slug: string;
}) {
  const api = useApi();
  const { id, url } = destination;
  const params = { slug, id };
  const save = (values: Values) =>
    api("PATCH /apps/{slug}/destinations/{id}", { params, body: readDestination(values, destination) });
  const rotate = async () =>
    (await api("POST /apps/{slug}/destinations/{id}/rotate-secret", { params })).signing_secret;
  return (
    <li>
      <div>
        <p className="mono">{destinationName(destination)}</p>
        {destination.kind === "pull" && (
          <p className="hint">
            A client such as <code>anyhook listen</code> fetches its deliveries. They wait while it is away.
          </p>
        )}
        <p className="hint">
          {[`Signed with ${destination.signing_secret_hint}`, ...summarise(destination)].join(" · ")}
        </p>
      </div>
      <div className="row">
        {destination.kind === "http" && url && (
          <DialogButton label="Check timeouts" icon={Timer} tone="quiet">
            {(close) => <TimeoutCheck url={url} params={params} close={close} />}
          </DialogButton>
        )}
        <DialogButton label="Edit" title="Edit destination" tone="quiet">
          {(close) => (
            <Form submit="Save" action={save} onDone={close} secondary={<Cancel onClick={close} />}>
              <DestinationFields saved={destination} />
            </Form>
          )}
        </DialogButton>
        <DialogButton label="Rotate secret" tone="quiet">
          {(close) => (
            <SecretForm submit="Rotate" action={rotate} close={close} {...SECRET}>
              <p>
                For 24 hours, deliveries are signed with both the old and the new secret. Update your handler by then.
              </p>
            </SecretForm>
          )}
        </DialogButton>
        <ConfirmButton
          label="Remove"
          title="Remove this destination?"
          tone="quiet"
          confirm="Remove destination"
          action={() => api("DELETE /apps/{slug}/destinations/{id}", { params })}
        >
          <p>
            Deliveries that are waiting for <code>{destinationName(destination)}</code> will fail. The events stay in
            the log.
          </p>
        </ConfirmButton>
      </div>
      {health && <HealthRow health={health} params={params} />}
    </li>
  );
}
