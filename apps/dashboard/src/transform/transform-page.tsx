import { lazy, Suspense } from "react";
import { useApp } from "../api/queries.ts";
import { type DestinationParams, destinationName } from "../apps/destination-name.ts";
import { NoSuchDestination } from "../apps/destination-page.tsx";
import { Page } from "../ui/layout.tsx";
import { Loaded, Loading } from "../ui/states.tsx";

/** The code editor is about as large as the rest of the dashboard. */
const TransformEditor = lazy(() => import("./transform-editor.tsx"));

export function TransformPage({ slug, id }: DestinationParams) {
  const query = useApp(slug);
  const destination = query.data?.destinations.find((one) => one.id === id);
  const back = {
    href: `/dashboard/apps/${slug}/destinations/${id}`,
    label: destination ? destinationName(destination) : "Destination",
  };
  const lead =
    "A script that changes or skips each event on its way to this destination. The stored event never changes.";
  return (
    <Page title="Transformation" lead={lead} back={back} wide>
      <Loaded query={query} missing={<NoSuchDestination />}>
        {(app) => (
          <Suspense fallback={<Loading />}>
            {destination ? <TransformEditor app={app} destination={destination} /> : <NoSuchDestination />}
          </Suspense>
        )}
      </Loaded>
    </Page>
  );
}
