import { useState } from "react";
import { publicApi } from "../api/client.ts";
import { Form } from "../ui/form.tsx";
import { EntryFrame } from "./entry-frame.tsx";

/** It takes a press, as mail scanners open links. */
export function ConfirmAlertsPage({ token }: { token: string }) {
  const [email, setEmail] = useState<string>();
  const confirm = async () => setEmail((await publicApi("POST /alert-channels/confirm", { body: { token } })).email);
  return (
    <EntryFrame title="Alerts by mail">
      <h1>{email ? "Your address is confirmed" : "Get alerts by mail?"}</h1>
      {email ? (
        <p role="status">
          The account's alerts now go to <strong>{email}</strong>. You can close this page.
        </p>
      ) : (
        <Form submit="Confirm my address" action={confirm}>
          <p className="muted">You will be told when an account's webhooks fail or stall, and when they recover.</p>
        </Form>
      )}
    </EntryFrame>
  );
}
