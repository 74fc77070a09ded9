import type { App } from "@anyhook/sdk/client";
import { Plus } from "lucide-react";
import { useState } from "react";
import { useApi } from "../api/queries.ts";
import { Button } from "../ui/button.tsx";
import { Form, Input, type OnlyEdited, type Values } from "../ui/form.tsx";
import { Card } from "../ui/layout.tsx";
import { Badge } from "../ui/status.tsx";
import { readList, showList } from "./options/typed-list.ts";

/** Where each provider names the customer, or the thing that an event is about. */
const SUGGESTIONS: Record<string, string[]> = {
  clerk: ["data.id", "data.user_id"],
  gitea: ["repository.full_name", "sender.login"],
  github: ["repository.full_name", "sender.login", "header:x-github-delivery"],
  gitlab: ["project.path_with_namespace", "user.username"],
  lemonsqueezy: ["data.attributes.customer_id", "data.id"],
  linear: ["data.id", "data.identifier"],
  paddle: ["data.customer_id", "data.subscription_id", "data.id"],
  paypal: ["resource.id"],
  resend: ["data.email_id", "data.to"],
  shopify: ["customer.id", "email", "header:x-shopify-shop-domain"],
  slack: ["team_id", "event.user", "event.channel"],
  square: ["merchant_id", "data.id"],
  stripe: ["data.object.customer", "data.object.id", "id"],
  twilio: ["From", "To", "MessageSid"],
  woocommerce: ["customer_id", "billing.email"],
};

export function SearchKeysCard({ app }: { app: App }) {
  const api = useApi();
  const [text, setText] = useState(showList(app.searchKeys));
  const keys = readList(text);
  const suggested = SUGGESTIONS[app.source ?? ""]?.filter((key) => !keys.includes(key)) ?? [];
  const save = (_values: Values, _form: HTMLFormElement, onlyEdited: OnlyEdited) =>
    api("PATCH /apps/{slug}", { params: { slug: app.slug }, body: onlyEdited({ search_keys: keys }) });

  const indexing = app.searchKeys.length > 0 && (
    <span role="status">
      {app.searchKeysReady ? <Badge tone="good">Indexed</Badge> : <Badge tone="info">Indexing stored events…</Badge>}
    </span>
  );
  return (
    <Card
      title="Search keys"
      lead="Find all of one customer's events at once, however long the log."
      actions={indexing}
    >
      <Form submit="Save search keys" tone="plain" done="Saved" action={save}>
        <Input
          name="search_keys"
          label="Keys"
          value={text}
          onChange={(event) => setText(event.target.value)}
          hint={
            <>
              Up to five, each a JSON path such as <code>customer.id</code>, or <code>header:name</code>.
            </>
          }
        />
        {suggested.length > 0 && (
          <div className="row suggestions">
            <span className="hint">Suggested:</span>
            {suggested.map((key) => (
              <Button key={key} tone="quiet" icon={Plus} onClick={() => setText(showList([...keys, key]))}>
                <code>{key}</code>
              </Button>
            ))}
          </div>
        )}
      </Form>
    </Card>
  );
}
