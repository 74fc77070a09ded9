import type { App, Connection } from "@anyhook/sdk/client";
import { useState } from "react";
import { useApi } from "../api/queries.ts";
import { Checkbox, Form, Input, More, Select, type Values } from "../ui/form.tsx";

interface Connectable {
  title: string;
  /** The least that its key needs. */
  grant: string;
  /** What reconciling needs besides, where the provider has a log. */
  toReconcile?: string;
  target?: string;
  /** Every server is self-hosted, so its address is needed. */
  needsServer?: true;
}

export const CONNECTABLE: Record<string, Connectable> = {
  stripe: {
    title: "Stripe",
    grant: "Make a restricted key with Webhook Endpoints: Write.",
    toReconcile: "The key also needs Events: Read.",
  },
  github: {
    title: "GitHub",
    grant: "Make a fine-grained token for this repository or organisation, with Webhooks: Read and write.",
    toReconcile: "The token needs nothing more.",
    target: "Repository or organisation",
  },
  paddle: {
    title: "Paddle",
    grant: "Make an API key with Notification settings: Write.",
    toReconcile: "The key also needs Notifications: Read.",
  },
  gitlab: {
    title: "GitLab",
    grant: "Make a project access token with the role Maintainer and the scope api.",
    target: "Project or group",
  },
  gitea: {
    title: "Gitea",
    grant: "Make a token with write:repository, or for an organisation write:organization.",
    target: "Repository or organisation",
    needsServer: true,
  },
};

interface Props {
  app: App;
  connection?: Connection;
  onConnected(warnings: string[]): void;
}

export function ConnectForm({ app, connection, onConnected }: Props) {
  const api = useApi();
  const [provider, setProvider] = useState(app.source && app.source in CONNECTABLE ? app.source : "stripe");
  const { title, grant, toReconcile, target, needsServer } = CONNECTABLE[provider] as Connectable;
  const earlier = connection?.provider === provider ? connection : undefined;

  async function connect(values: Values, form: HTMLFormElement) {
    const { warnings } = await api("POST /connect", {
      body: {
        app: app.slug,
        provider,
        key: values("key"),
        reconcile: Boolean(values("reconcile")),
        target: values("target"),
        api_url: values("api_url"),
        events: values("events").match(/[^\s,]+/g) ?? undefined,
      },
    });
    (form.elements.namedItem("key") as HTMLInputElement).value = "";
    onConnected(warnings);
  }

  const server = (
    <Input
      key={provider}
      name="api_url"
      label="Server address"
      defaultValue={needsServer && earlier?.apiUrl}
      hint={needsServer ? "Such as https://git.example.com." : "Only for a self-hosted or sandbox server: its API."}
    />
  );
  return (
    <Form submit={`Connect ${title}`} done="Connected" action={connect}>
      <div className="field-columns">
        <Select
          name="provider"
          label="Connect to"
          value={provider}
          onChange={(event) => setProvider(event.target.value)}
        >
          {Object.entries(CONNECTABLE).map(([name, one]) => (
            <option key={name} value={name}>
              {one.title}
            </option>
          ))}
        </Select>
        {target && <Input name="target" label={target} placeholder="owner/name" defaultValue={earlier?.target ?? ""} />}
      </div>
      {needsServer && server}
      <Input name="key" type="password" label={`${title} key`} hint={grant} required />
      {toReconcile && (
        <Checkbox
          name="reconcile"
          label="Recover events that never arrive"
          defaultChecked={connection?.reconcile}
          hint={`Only then does the relay keep the key, encrypted, to read ${title}'s log every 15 minutes. ${toReconcile}`}
        />
      )}
      <More label="Events and server">
        <Input
          name="events"
          label="Events to send"
          hint={`${title}'s own names, separated by commas. Blank for ${earlier ? "no change" : "all"}.`}
        />
        {!needsServer && server}
      </More>
    </Form>
  );
}
