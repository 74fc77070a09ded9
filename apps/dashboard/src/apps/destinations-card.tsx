import type { App } from "@anyhook/sdk/client";
import { Plus } from "lucide-react";
import { Link } from "wouter";
import { Needs } from "../access/rights.tsx";
import { useApi } from "../api/queries.ts";
import { DialogButton, SecretForm } from "../ui/dialog.tsx";
import type { Values } from "../ui/form.tsx";
import { Card } from "../ui/layout.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { HealthRow, useHealth } from "./destination-health.tsx";
import { DestinationActions, DestinationFacts, SECRET } from "./destination-item.tsx";
import { destinationName } from "./destination-name.ts";
import { DestinationFields, readDestination } from "./destination-options.tsx";
import { SendTest } from "./send-test.tsx";

export function DestinationsCard({ app }: { app: App }) {
  const api = useApi();
  const params = { slug: app.slug };
  const none = app.destinations.length === 0;
  const health = useHealth(app);
  const add = async (values: Values) =>
    (await api("POST /apps/{slug}/destinations", { params, body: readDestination(values) })).signing_secret;
  const button = (
    <Needs rung="configure">
      <DialogButton label="Add destination" icon={Plus} tone={none ? "primary" : "plain"}>
        {(close) => (
          <SecretForm submit="Add" action={add} close={close} {...SECRET}>
            <DestinationFields />
            <SendTest {...params} />
          </SecretForm>
        )}
      </DialogButton>
    </Needs>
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
              <li key={destination.id}>
                <div>
                  <p className={destination.name ? "destination-name" : "mono"}>
                    <Link href={`/dashboard/apps/${app.slug}/destinations/${destination.id}`}>
                      {destinationName(destination)}
                    </Link>
                  </p>
                  <DestinationFacts destination={destination} />
                </div>
                <DestinationActions slug={app.slug} destination={destination} />
                <HealthRow health={health.of(destination.id)} params={{ ...params, id: destination.id }} />
              </li>
            ))}
          </ul>
        </>
      )}
    </Card>
  );
}
