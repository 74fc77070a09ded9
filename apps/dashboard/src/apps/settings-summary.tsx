import type { App } from "@anyhook/sdk/client";
import { countOf } from "../ui/format.ts";
import { Card, Fact } from "../ui/layout.tsx";

/** In place of the forms, for someone who may see an app's settings and not change them. */
export function SettingsSummary({ app }: { app: App }) {
  return (
    <Card title="Settings" lead="Changing them needs the role Configure.">
      <dl className="facts">
        <Fact name="Provider">{app.source ?? "Any sender"}</Fact>
        <Fact name="Signatures">{app.providerSecretCount > 0 ? "Checked" : "Not checked"}</Fact>
        <Fact name="Allowed addresses">{app.allowedAddresses?.join(", ") ?? "Any"}</Fact>
        <Fact name="Duplicates">
          {app.dedupe ? `Dropped${app.dedupeKey ? `, by ${app.dedupeKey}` : ""}` : "Delivered"}
        </Fact>
        <Fact name="Search keys">{app.searchKeys.join(", ") || "None"}</Fact>
        <Fact name="Events are kept">
          {app.retentionDays ? countOf(app.retentionDays, "day") : "As long as the plan allows"}
        </Fact>
        {app.expectEvery && <Fact name="Expects an event every">{app.expectEvery}</Fact>}
        {app.reply && <Fact name="Own reply">{`${app.reply.status} ${app.reply.content_type}`}</Fact>}
      </dl>
    </Card>
  );
}
