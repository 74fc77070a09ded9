import type { Destination } from "@anyhook/sdk/client";
import { Timer } from "lucide-react";
import { Link, useLocation } from "wouter";
import { Needs } from "../access/rights.tsx";
import { useApi } from "../api/queries.ts";
import { Cancel, ConfirmButton, DialogButton, SecretForm } from "../ui/dialog.tsx";
import { Form, type OnlyEdited, type Values } from "../ui/form.tsx";
import { KIND_FORMS } from "./destination-kinds.ts";
import { destinationName } from "./destination-name.ts";
import { DestinationFields, readDestination, summarise } from "./destination-options.tsx";
import { SendTest } from "./send-test.tsx";
import { TimeoutCheck } from "./timeout-check.tsx";

export const SECRET = {
  what: "signing secret",
  use: (
    <>
      Your handler uses it to check the <code>AnyHook-Signature</code> header of each delivery.
    </>
  ),
};

export function DestinationFacts({ destination }: { destination: Destination }) {
  const { name, url, kind, signing_secret_hint } = destination;
  return (
    <>
      {kind !== "http" && KIND_FORMS[kind] && <p className="hint">{KIND_FORMS[kind].title}</p>}
      {name && url && <p className="mono muted">{url}</p>}
      {kind === "pull" && (
        <p className="hint">
          A client such as <code>anyhook listen</code> fetches its deliveries. They wait while it is away.
        </p>
      )}
      <p className="hint">{[`Signed with ${signing_secret_hint}`, ...summarise(destination)].join(" · ")}</p>
    </>
  );
}

export function DestinationActions({ slug, destination }: { slug: string; destination: Destination }) {
  const api = useApi();
  const [, navigate] = useLocation();
  const { id, url } = destination;
  const params = { slug, id };
  const save = (values: Values, _: HTMLFormElement, onlyEdited: OnlyEdited) =>
    api("PATCH /apps/{slug}/destinations/{id}", { params, body: onlyEdited(readDestination(values)) });
  const rotate = async () =>
    (await api("POST /apps/{slug}/destinations/{id}/rotate-secret", { params })).signing_secret;
  async function remove() {
    await api("DELETE /apps/{slug}/destinations/{id}", { params });
    navigate(`/dashboard/apps/${slug}`, { replace: true });
  }
  return (
    <Needs rung="configure">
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
              {destination.kind !== "pull" && <SendTest {...params} hasScript={destination.transform !== null} />}
            </Form>
          )}
        </DialogButton>
        <Link className="button quiet" href={`/dashboard/apps/${slug}/destinations/${id}/transform`}>
          Transform
        </Link>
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
          action={remove}
        >
          <p>
            Deliveries that are waiting for <code>{destinationName(destination)}</code> will fail. The events stay in
            the log.
          </p>
        </ConfirmButton>
      </div>
    </Needs>
  );
}
