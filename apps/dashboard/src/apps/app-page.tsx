import type { App } from "@anyhook/sdk/client";
import { Activity, SearchX } from "lucide-react";
import { Link, useLocation } from "wouter";
import { Needs, useCan } from "../access/rights.tsx";
import { fieldError } from "../api/client.ts";
import { useApi, useApp } from "../api/queries.ts";
import { Copyable } from "../ui/copy.tsx";
import { ConfirmButton } from "../ui/dialog.tsx";
import { Checkbox, Form, Input, type OnlyEdited, type Values } from "../ui/form.tsx";
import { Card, Page } from "../ui/layout.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { ConnectCard } from "./connect-card.tsx";
import { DestinationsCard } from "./destinations-card.tsx";
import { ProviderCard } from "./provider-card.tsx";
import { SearchKeysCard } from "./search-keys-card.tsx";
import { SenderCard } from "./sender-card.tsx";
import { SettingsSummary } from "./settings-summary.tsx";
import { Warnings } from "./warnings.tsx";

export function AppPage({ slug }: { slug: string }) {
  const query = useApp(slug);
  const can = useCan();
  const missing = (
    <Empty icon={SearchX} title="This account has no such app">
      <p className="muted">If it belongs to another of your accounts, switch to that one.</p>
    </Empty>
  );
  const events = query.data && (
    <Link className="button" href={`/dashboard?app_slug=${query.data.slug}`}>
      <Activity />
      View events
    </Link>
  );
  return (
    <Page title={query.data?.name ?? slug} back={{ href: "/dashboard/apps", label: "Apps" }} actions={events}>
      <Loaded key={slug} query={query} missing={missing}>
        {(app) => (
          <>
            <Warnings warnings={app.warnings} />
            <Card title="Inbound URL" lead="Paste it into your provider's webhook settings.">
              <Copyable text={app.inboundUrl} what="inbound URL" />
            </Card>
            <DestinationsCard app={app} />
            {!can("configure") && <SettingsSummary app={app} />}
            <ConnectCard app={app} />
            <Needs rung="configure">
              <ProviderCard app={app} />
              <SenderCard app={app} />
              <SearchKeysCard app={app} />
              <SettingsCard app={app} />
              <DeleteCard app={app} />
            </Needs>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function SettingsCard({ app }: { app: App }) {
  const api = useApi();
  const [, navigate] = useLocation();
  async function save(values: Values, _: HTMLFormElement, onlyEdited: OnlyEdited) {
    const body = onlyEdited({
      name: values("name"),
      slug: values("slug"),
      retention_days: values("retention_days") ? Number(values("retention_days")) : null,
      expect_every: values("expect_every").trim() || null,
      dedupe: Boolean(values("dedupe")),
    });
    const saved = await api("PATCH /apps/{slug}", { params: { slug: app.slug }, body });
    navigate(`/dashboard/apps/${saved.app.slug}`, { replace: true });
  }
  return (
    <Card title="Settings">
      <Form submit="Save settings" tone="plain" done="Saved" action={save}>
        <div className="field-columns">
          <Input name="name" label="Name" defaultValue={app.name} required />
          <Input name="slug" label="Slug" defaultValue={app.slug} hint="Earlier slugs keep working." required />
          <Input
            name="retention_days"
            label="Days to keep events"
            type="number"
            defaultValue={app.retentionDays ?? ""}
            hint="Blank for as long as the plan allows."
          />
          <Input
            name="expect_every"
            label="Expect an event every"
            defaultValue={app.expectEvery ?? ""}
            hint="Such as 6h. A longer silence sends an alert. Blank for none."
          />
        </div>
        <Checkbox
          name="dedupe"
          label="Drop duplicates"
          defaultChecked={app.dedupe}
          hint="An event whose id has been seen before is acknowledged, and not delivered again."
        />
      </Form>
    </Card>
  );
}

function DeleteCard({ app }: { app: App }) {
  const api = useApi();
  const [, navigate] = useLocation();
  async function remove(values: Values) {
    if (values("confirmation").trim() !== app.slug) throw fieldError("confirmation", "This is not the app's slug.");
    await api("DELETE /apps/{slug}", { params: { slug: app.slug } });
    navigate("/dashboard/apps", { replace: true });
  }
  const button = (
    <ConfirmButton label="Delete app" confirm="Delete app and events" action={remove}>
      <p>The inbound URL answers 404 from now on, and every event is erased. This cannot be undone.</p>
      {app.connected && <p>Its webhook stays at the provider, so delete that there.</p>}
      <Input name="confirmation" label={`Type ${app.slug} to confirm`} />
    </ConfirmButton>
  );
  return <Card title="Delete this app" lead="Its URL stops working and its events are erased." actions={button} />;
}
