import type { ApiKey } from "@anyhook/sdk/client";
import { useQuery } from "@tanstack/react-query";
import { KeyRound, Plus } from "lucide-react";
import { LADDER, Needs } from "../access/rights.tsx";
import { useApi } from "../api/queries.ts";
import { RELAY_URL } from "../base-path.ts";
import { ConfirmButton, DialogButton, SecretForm } from "../ui/dialog.tsx";
import { Input, Select, type Values } from "../ui/form.tsx";
import { Page } from "../ui/layout.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Badge } from "../ui/status.tsx";
import { Time } from "../ui/time.tsx";
import { describeApps, RightsFields, rightsIn } from "./rights-fields.tsx";

const LIFETIME_DAYS = [7, 30, 90, 365];
const DAY_MS = 86_400_000;

export function KeysPage() {
  const api = useApi();
  const query = useQuery({ queryKey: ["keys"], queryFn: () => api("GET /api-keys") });
  async function create(values: Values, form: HTMLFormElement) {
    const { rung: scope, apps } = rightsIn(form);
    const days = Number(values("expires_at"));
    const expires_at = days ? new Date(Date.now() + days * DAY_MS).toISOString() : null;
    const body = { name: values("name"), scope, apps, expires_at };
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
          <RightsFields of="key" rung="write" />
          <Select name="expires_at" label="Expires">
            <option value="">Never</option>
            {LIFETIME_DAYS.map((days) => (
              <option key={days} value={days}>
                In {days} days
              </option>
            ))}
          </Select>
        </SecretForm>
      )}
    </DialogButton>
  );
  return (
    <Page
      title="API keys"
      lead="Whatever this dashboard does with your events, a script with a key can do."
      actions={<Needs rung="write">{actions}</Needs>}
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
                    <th>Access</th>
                    <th className="optional">Last used</th>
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

function KeyRow({ id, name, hint, scope, apps, createdAt, createdBy, expiresAt, lastUsedAt, revokedAt }: ApiKey) {
  const hasExpired = expiresAt !== null && Date.parse(expiresAt) <= Date.now();
  const lastUse = lastUsedAt ? <Time at={lastUsedAt} format="dayAndMinute" /> : "Never";
  const api = useApi();
  return (
    <tr className={revokedAt || hasExpired ? "muted" : undefined}>
      <td>
        <strong>{name}</strong>
        <p className="mono muted">{hint}</p>
      </td>
      <td>
        {LADDER[scope].name} · {describeApps(apps)}
        {expiresAt && (
          <p className="hint">
            Until <Time at={expiresAt} format="date" />
          </p>
        )}
      </td>
      <td className="optional muted">{lastUse}</td>
      <td className="optional muted">
        <Time at={createdAt} format="date" />
        {createdBy?.name && <p className="hint">by {createdBy.name}</p>}
      </td>
      <td className="end">
        {revokedAt || hasExpired ? (
          <Badge>{revokedAt ? "Revoked" : "Expired"}</Badge>
        ) : (
          <Needs rung="write">
            {" "}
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
          </Needs>
        )}
      </td>
    </tr>
  );
}
