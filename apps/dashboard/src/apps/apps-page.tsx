import type { App } from "@anyhook/sdk/client";
import { Boxes, Plus } from "lucide-react";
import { Link, useLocation } from "wouter";
import { Needs } from "../access/rights.tsx";
import { useApi, useApps, useProviders } from "../api/queries.ts";
import { Cancel, DialogButton } from "../ui/dialog.tsx";
import { Form, Input, type Values } from "../ui/form.tsx";
import { countOf } from "../ui/format.ts";
import { Page, Table } from "../ui/layout.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Badge } from "../ui/status.tsx";
import { Time } from "../ui/time.tsx";
import { ProviderFields, providerChanges } from "./provider-fields.tsx";

export function AppsPage() {
  const providers = useProviders().data;
  const actions = (
    <Needs rung="configure" wholeAccount>
      <DialogButton label="New app" tone="primary" icon={Plus}>
        {(close) => <NewAppForm close={close} />}
      </DialogButton>
    </Needs>
  );
  return (
    <Page title="Apps" lead="An app is one inbound URL, and the destinations that its events go to." actions={actions}>
      <div className="card">
        <Loaded query={useApps()}>
          {(apps) =>
            apps.length === 0 ? (
              <Empty icon={Boxes} title="No apps yet">
                <p className="muted">Press New app to get an inbound URL for each provider that sends you webhooks.</p>
              </Empty>
            ) : (
              <Table className="linked-rows">
                <thead>
                  <tr>
                    <th>Name</th>
                    <th className="optional">Provider</th>
                    <th>Signatures</th>
                    <th>Delivers to</th>
                    <th className="optional end">Created</th>
                  </tr>
                </thead>
                <tbody>
                  {apps.map((app) => (
                    <tr key={app.id}>
                      <td>
                        <Link className="row-link" href={`/dashboard/apps/${app.slug}`}>
                          <strong className="long-words">{app.name}</strong>
                        </Link>
                      </td>
                      <td className="optional">
                        {providers?.find(({ name }) => name === app.source)?.title ?? app.source ?? "Any sender"}
                      </td>
                      <td>
                        <SignatureBadge app={app} />
                      </td>
                      <td className="muted">
                        {app.destinations.length > 0 ? countOf(app.destinations.length, "destination") : "Nowhere yet"}{" "}
                        <PausedBadge app={app} />
                      </td>
                      <td className="optional end muted">
                        <Time at={app.createdAt} format="date" />
                      </td>
                    </tr>
                  ))}
                </tbody>
              </Table>
            )
          }
        </Loaded>
      </div>
    </Page>
  );
}

function SignatureBadge({ app }: { app: App }) {
  if (app.providerSecretCount > 0) return <Badge tone="good">Checked</Badge>;
  return app.source ? <Badge tone="warn">No secret</Badge> : <Badge>Not checked</Badge>;
}

function PausedBadge({ app }: { app: App }) {
  const paused = app.destinations.filter(({ enabled }) => !enabled).length;
  return paused > 0 && <Badge>{paused} paused</Badge>;
}

function NewAppForm({ close }: { close: () => void }) {
  const api = useApi();
  const [, navigate] = useLocation();
  async function create(values: Values, form: HTMLFormElement) {
    const { app } = await api("POST /apps", { body: { name: values("name"), ...providerChanges(values, form) } });
    navigate(`/dashboard/apps/${app.slug}`);
  }
  return (
    <Form submit="Create app" action={create} secondary={<Cancel onClick={close} />}>
      <Input name="name" label="Name" placeholder="Shop payments" required />
      <ProviderFields />
    </Form>
  );
}
