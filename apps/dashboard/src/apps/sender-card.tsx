import type { App } from "@anyhook/sdk/client";
import { useApi } from "../api/queries.ts";
import { Form, Input, type OnlyEdited, TextArea, type Values } from "../ui/form.tsx";
import { Card } from "../ui/layout.tsx";
import { SplitFields } from "./split-fields.tsx";

export function SenderCard({ app }: { app: App }) {
  const api = useApi();
  async function save(values: Values, _: HTMLFormElement, onlyEdited: OnlyEdited) {
    const [status, contentType] = [values("reply.status"), values("reply.content_type").trim()];
    // A form gives a text area's line breaks as CRLF.
    const text = values("reply.body").replaceAll("\r\n", "\n");
    const reply = { status: status ? Number(status) : undefined, content_type: contentType || undefined, body: text };
    const body = {
      dedupe_key: values("dedupe_key").trim() || null,
      split: values("split.on") ? values("split").trim() || true : null,
      reply: status || contentType || text ? reply : null,
      allowed_addresses: values("allowed_addresses").match(/[^\s,]+/g),
    };
    await api("PATCH /apps/{slug}", { params: { slug: app.slug }, body: onlyEdited(body) });
  }
  return (
    <Card title="Sender options" lead="For a sender that needs more than its provider's set-up gives.">
      <Form submit="Save sender options" tone="plain" done="Saved" action={save}>
        <Input
          name="dedupe_key"
          label="Duplicate key"
          defaultValue={app.dedupeKey ?? ""}
          hint={
            <>
              The value that identifies an event, such as <code>data.id</code> or <code>header:x-event-id</code>. Blank
              for the provider's own id.
            </>
          }
        />
        <SplitFields app={app} />
        <TextArea
          name="allowed_addresses"
          label="Allowed addresses"
          rows={3}
          defaultValue={app.allowedAddresses?.join("\n")}
          hint="One address or CIDR range a line. Other senders are rejected. Blank for any."
        />
        <div className="field-columns">
          <Input
            name="reply.status"
            label="Reply status"
            type="number"
            placeholder="200"
            defaultValue={app.reply?.status}
          />
          <Input
            name="reply.content_type"
            label="Reply content type"
            placeholder="text/plain"
            defaultValue={app.reply?.content_type}
          />
        </div>
        <TextArea
          name="reply.body"
          label="Reply body"
          rows={2}
          defaultValue={app.reply?.body}
          hint="JSON, XML or plain text, sent once an event is stored. Leave all three blank for the provider's own reply."
        />
      </Form>
    </Card>
  );
}
