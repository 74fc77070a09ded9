import type { ApiKey } from "@anyhook/sdk/client";
import { useQuery } from "@tanstack/react-query";
import { KeyRound, Plus } from "lucide-react";
import { useApi } from "../api/queries.ts";
import { RELAY_URL } from "../base-path.ts";
import { ConfirmButton, DialogButton, SecretForm } from "../ui/dialog.tsx";
import { Input, Select, type Values } from "../ui/form.tsx";
import { Page } from "../ui/layout.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Badge } from "../ui/status.tsx";
import { Time } from "../ui/time.tsx";

const SCOPES = { write: "Read and write", read: "Read only" };

export function KeysPage() {
  const api = useApi();
  const query = useQuery({ queryKey: ["keys"], queryFn: () => api("GET /api-keys") });
  async function create(values: Values) {
    const body = { name: values("name"), scope: values("scope") as ApiKey["scope"] };
    return (await api("POST /api-keys", { body })).api_key;
  }

  const use = (
    <>
      Send it as <code>Authorization: Bearer …</code> to <code>{RELAY_URL}/api/v1</code>.
    </>
  );
  const actions = (
    <DialogButton label="New API key" tone="primary" icon={Plus}>
      {(close) => (
        <SecretForm submit="Create key" action={create} what="API key" use={use} close={close}>
          <Input name="name" label="Name" placeholder="Deploy script" required />
          <Select name="scope" label="Access">
            <option value="write">{SCOPES.write}</option>
            <option value="read">{SCOPES.read}</option>
          </Select>
        </SecretForm>
      )}
    </DialogButton>
  );
  return (
    <Page
      title="API keys"
      lead="Whatever this dashboard does with your events, a script with a key can do."
      actions={actions}
    >
      <div className="card">
        <Loaded query={query}>
          {({ keys }) =>
            keys.length === 0 ? (
              <Empty icon={KeyRound} title="No keys yet">
                <p className="muted">Press New API key to call the API from a script.</p>
              </Empty>
            ) : (
              <table className="table">
                <thead>
                  <tr>
                    <th>Name</th>
                    <th>Key</th>
                    <th className="optional">Access</th>
                    <th className="optional">Created</th>
                    <th>
                      <span className="visually-hidden">Revocation</span>
                    </th>
                  </tr>
                </thead>
                <tbody>
                  {keys.map((key) => (
                    <KeyRow key={key.id} {...key} />
                  ))}
                </tbody>
              </table>
            )
          }
        </Loaded>
      </div>
    </Page>
  );
}

function KeyRow({ id, name, hint, scope, createdAt, revokedAt }: ApiKey) {
  const api = useApi();
  return (
    <tr className={revokedAt ? "muted" : undefined}>
      <td>
        <strong>{name}</strong>
      </td>
      <td className="mono">{hint}</td>
      <td className="optional">{SCOPES[scope]}</td>
      <td className="optional muted">
        <Time at={createdAt} format="date" />
      </td>
      <td className="end">
        {revokedAt ? (
          <Badge>Revoked</Badge>
        ) : (
          <ConfirmButton
            label="Revoke"
            title="Revoke this key?"
            tone="quiet"
            confirm="Revoke key"
            action={() => api("PATCH /api-keys/{id}/revoke", { params: { id } })}
          >
            <p>
              Whatever uses <strong>{name}</strong> is refused from now on. Inbound URLs go on working.
            </p>
          </ConfirmButton>
        )}
      </td>
    </tr>
  );
}
