import { Mail } from "lucide-react";
import { useApi, useSession } from "../api/queries.ts";
import { Cancel, DialogButton } from "../ui/dialog.tsx";
import { Form, Input, type Values } from "../ui/form.tsx";

export function AddAddressButton() {
  const api = useApi();
  const add = (values: Values) => api("POST /alert-channels", { body: { url: `mailto:${values("url").trim()}` } });
  if (!useSession().data?.mail) return null;
  return (
    <DialogButton label="Add email" icon={Mail}>
      {(close) => (
        <Form submit="Send the link" action={add} onDone={close} secondary={<Cancel onClick={close} />}>
          <Input
            name="url"
            label="Email"
            type="email"
            hint="It gets alerts once a link sent to it is confirmed."
            required
          />
        </Form>
      )}
    </DialogButton>
  );
}
