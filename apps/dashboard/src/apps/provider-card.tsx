import type { App } from "@anyhook/sdk/client";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useApi } from "../api/queries.ts";
import { Button } from "../ui/button.tsx";
import { Copyable } from "../ui/copy.tsx";
import { Form, type Values } from "../ui/form.tsx";
import { countOf } from "../ui/format.ts";
import { Card } from "../ui/layout.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { Time } from "../ui/time.tsx";
import { ProviderFields, providerChanges } from "./provider-fields.tsx";

export function ProviderCard({ app }: { app: App }) {
  const api = useApi();
  const params = { slug: app.slug };
  const reverify = useMutation({ mutationFn: () => api("POST /apps/{slug}/reverify", { params }) });

  async function save(values: Values, form: HTMLFormElement) {
    await api("PATCH /apps/{slug}", { params, body: providerChanges(values, form, app) });
    // A saved secret should not stay on screen.
    for (const input of form.querySelectorAll("input")) {
      if (input.type === "checkbox") input.checked = false;
      else input.value = "";
    }
  }

  const recheck = (app.providerSecretCount > 0 || app.allowedAddresses) && (
    <Button busy={reverify.isPending} onClick={() => reverify.mutate()}>
      Recheck rejected events
    </Button>
  );
  return (
    <Card title="Provider set-up" lead="With a secret, requests that the provider did not sign are rejected.">
      {app.source && <OfferedSecret app={app} />}
      <Form submit="Save provider" tone="plain" done="Saved" action={save} secondary={recheck}>
        <ProviderFields key={app.source} app={app} />
      </Form>
      <ErrorNotice error={reverify.error} />
      {reverify.data && (
        <Notice tone={reverify.data.released > 0 ? "good" : "info"}>
          {reverify.data.released > 0
            ? `${countOf(reverify.data.released, "rejected event")} now accepted.`
            : "No rejected event passes the saved settings."}
        </Notice>
      )}
    </Card>
  );
}

function OfferedSecret({ app }: { app: App }) {
  const api = useApi();
  const params = { slug: app.slug };
  const { data: offer } = useQuery({
    queryKey: ["offered secret", app.id],
    queryFn: () => api("GET /apps/{slug}/offered-secret", { params }),
    // The owner is likely to be watching this page while the provider makes its handshake.
    refetchInterval: (query) => !query.state.error && app.providerSecretCount === 0 && 3000,
  });
  if (!offer?.offered_secret || !offer.offered_at) return null;

  const body = { provider_secrets: [offer.offered_secret] };
  const confirm = () => api("PATCH /apps/{slug}", { params, body });
  return (
    <>
      <Form submit="Use this key" action={confirm}>
        <p>
          A handshake offered this key on <Time at={offer.offered_at} />. Anyone who knows the inbound URL can offer
          one, so use it only if you set up the webhook at that time.
        </p>
        <Copyable text={offer.offered_secret} what="offered key" />
      </Form>
      <hr />
    </>
  );
}
