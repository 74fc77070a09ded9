import type { Invitation, Member } from "@anyhook/sdk/client";
import { useQuery } from "@tanstack/react-query";
import { UserPlus, Users } from "lucide-react";
import { useApi, useSession } from "../api/queries.ts";
import { Cancel, ConfirmButton, DialogButton, SecretForm } from "../ui/dialog.tsx";
import { Form, Input, type Values } from "../ui/form.tsx";
import { Card, Page } from "../ui/layout.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Countdown } from "../ui/time.tsx";
import { describeApps, describeRole, RightsFields, rightsIn, roleOf } from "./rights-fields.tsx";

export function MembersPage() {
  const api = useApi();
  const members = useQuery({ queryKey: ["members"], queryFn: () => api("GET /members") });
  const invitations = useQuery({ queryKey: ["invitations"], queryFn: () => api("GET /invitations") });
  return (
    <Page title="Members" lead="Who can sign in to this account, and what each may do." actions={<InviteButton />}>
      <div className="card">
        <Loaded query={members}>
          {({ members }) =>
            members.length === 0 ? (
              <Empty icon={Users} title="Nobody has joined yet">
                <p className="muted">Claim this endpoint in Settings, or invite an owner.</p>
              </Empty>
            ) : (
              <ul className="people">
                {members.map((member) => (
                  <MemberItem key={member.id} {...member} />
                ))}
              </ul>
            )
          }
        </Loaded>
      </div>
      <Loaded query={invitations}>
        {({ invitations }) =>
          invitations.length > 0 && (
            <Card title="Open invitations" flush>
              <ul className="people">
                {invitations.map((invitation) => (
                  <InvitationItem key={invitation.id} {...invitation} />
                ))}
              </ul>
            </Card>
          )
        }
      </Loaded>
    </Page>
  );
}

function InviteButton() {
  const api = useApi();
  const hint = useSession().data?.mail
    ? "The link is mailed to it. Leave it empty to pass the link on yourself."
    : "Only a note of whom it is for: this relay sends no mail, so you pass the link on yourself.";
  async function invite(values: Values, form: HTMLFormElement) {
    const { rung, apps } = rightsIn(form);
    const body = { role: roleOf(rung), apps, email: values("email").trim() || undefined };
    return (await api("POST /invitations", { body })).invite_url;
  }
  return (
    <DialogButton label="Invite someone" tone="primary" icon={UserPlus}>
      {(close) => (
        <SecretForm
          submit="Invite"
          action={invite}
          what="invitation link"
          use="Whoever opens it can join, once, within 7 days."
          close={close}
        >
          <Input name="email" label="Email" type="email" hint={hint} />
          <RightsFields of="person" rung="read" />
        </SecretForm>
      )}
    </DialogButton>
  );
}

function MemberItem({ id, email, role, apps }: Member) {
  const api = useApi();
  const isMe = useSession().data?.user?.id === id;
  function change(_: Values, form: HTMLFormElement) {
    const rights = rightsIn(form);
    return api("PATCH /members/{id}", { params: { id }, body: { role: roleOf(rights.rung), apps: rights.apps } });
  }
  return (
    <li>
      <div>
        <strong>{email}</strong> {isMe && <span className="muted">(you)</span>}
        <p className="muted">
          {describeRole(role)} · {describeApps(apps)}
        </p>
      </div>
      <div className="row">
        <DialogButton label="Change" title={`Change ${email}`} tone="quiet">
          {(close) => (
            <Form submit="Save" action={change} onDone={close} secondary={<Cancel onClick={close} />}>
              <RightsFields of="person" rung={role === "owner" ? "write" : role} apps={apps} />
              <p className="hint">Any key that they made, and that can do more than this, is revoked.</p>
            </Form>
          )}
        </DialogButton>
        {!isMe && (
          <ConfirmButton
            label="Remove"
            title="Remove this member?"
            tone="quiet"
            confirm="Remove member"
            action={() => api("DELETE /members/{id}", { params: { id } })}
          >
            <p>
              <strong>{email}</strong> loses access at once, and the keys that they made are revoked.
            </p>
          </ConfirmButton>
        )}
      </div>
    </li>
  );
}

function InvitationItem({ id, email, role, apps, expiresAt }: Invitation) {
  const api = useApi();
  return (
    <li>
      <div>
        <strong>{email ?? "Anyone with the link"}</strong>
        <p className="muted">
          {describeRole(role)} · {describeApps(apps)} · expires <Countdown to={expiresAt} />
        </p>
      </div>
      <ConfirmButton
        label="Withdraw"
        title="Withdraw this invitation?"
        tone="quiet"
        confirm="Withdraw it"
        action={() => api("DELETE /invitations/{id}", { params: { id } })}
      >
        <p>Its link stops working.</p>
      </ConfirmButton>
    </li>
  );
}
