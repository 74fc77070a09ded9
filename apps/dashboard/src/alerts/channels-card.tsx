import { useMutation } from "@tanstack/react-query";
import { Plus, Send } from "lucide-react";
import { Needs } from "../access/rights.tsx";
import type { ResultOf } from "../api/client.ts";
import { useApi } from "../api/queries.ts";
import { HealthRow } from "../apps/destination-health.tsx";
import { Button } from "../ui/button.tsx";
import { ConfirmButton, DialogButton, SecretForm } from "../ui/dialog.tsx";
import { Input, type Values } from "../ui/form.tsx";
import { Card } from "../ui/layout.tsx";
import { ErrorNotice, Notice } from "../ui/notice.tsx";
import { AddAddressButton } from "./add-address-button.tsx";

const SECRET_USE = (
  <>
    A webhook of your own uses it to check the <code>AnyHook-Signature</code> header. Slack does not need it.
  </>
);

type Channel = ResultOf<"GET /alert-channels">["channels"][number];

/** Channels are the destinations of the app `appSlug`. Without it, their health is not shown. */
export function ChannelsCard({ channels, appSlug }: { channels: Channel[]; appSlug: string | null }) {
  const api = useApi();
  const none = channels.length === 0;
  const test = useMutation({ mutationFn: () => api("POST /alert-channels/test") });
  const add = async (values: Values) =>
    (await api("POST /alert-channels", { body: { url: values("url") } })).signing_secret;

  const actions = (
    <>
      {!none && (
        <Needs rung="configure" wholeAccount>
          <Button icon={Send} busy={test.isPending} onClick={() => test.mutate()}>
            Send a test
          </Button>
        </Needs>
      )}
      <Needs rung="configure" wholeAccount>
        <AddAddressButton />
        <DialogButton label="Add channel" icon={Plus} tone={none ? "primary" : "plain"}>
          {(close) => (
            <SecretForm submit="Add" action={add} close={close} what="signing secret" use={SECRET_USE}>
              <Input
                name="url"
                label="URL"
                placeholder="https://hooks.slack.com/services/…"
                hint="A Slack-compatible incoming webhook, or a webhook of your own."
                required
              />
            </SecretForm>
          )}
        </DialogButton>
      </Needs>
    </>
  );
  const lead = none
    ? "None yet, so nobody is told when deliveries fail."
    : "Each gets every alert, an email address once it is confirmed.";
  return (
    <Card title="Channels" lead={lead} actions={actions} flush>
      {!none && (
        <>
          <ErrorNotice error={test.error} />
          {test.isSuccess && <Notice tone="good">A test alert is queued. Its result appears below.</Notice>}
          <ul className="destinations">
            {channels.map((channel) => (
              <ChannelItem key={channel.id} {...channel} slug={appSlug} />
            ))}
          </ul>
        </>
      )}
    </Card>
  );
}

function ChannelItem({ id, url, signing_secret_hint, confirmed, health, slug }: Channel & { slug: string | null }) {
  const api = useApi();
  return (
    <li>
      <div>
        <p className="mono">{url}</p>
        {!url.startsWith("mailto:") && <p className="hint">Signed with {signing_secret_hint}</p>}
        {!confirmed && (
          <p className="hint">Gets no alerts until the link mailed to it is confirmed. Add it again for a new link.</p>
        )}
      </div>
      <div className="row">
        <Needs rung="configure" wholeAccount>
          <ConfirmButton
            label="Remove"
            title="Remove this channel?"
            tone="quiet"
            confirm="Remove channel"
            action={() => api("DELETE /alert-channels/{id}", { params: { id } })}
          >
            <p>
              No more alerts go to <code>{url}</code>.
            </p>
          </ConfirmButton>
        </Needs>
      </div>
      {slug && <HealthRow health={health} params={{ slug, id }} canPause={false} />}
    </li>
  );
}
