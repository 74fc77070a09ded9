import type { Destination } from "@anyhook/sdk/client";
import { Input } from "../../ui/form.tsx";
import type { Option } from "./option.ts";

const defaultFor = (kind: Destination["kind"]) => (kind === "pull" ? null : "10m");

export const ALERT_OPTIONS: Option[] = [
  {
    name: "alert_after",
    input: (name, saved) => (
      <Input
        name={name}
        label="Alert after"
        defaultValue={(saved ? saved.alert_after : defaultFor("http")) ?? ""}
        hint="An event that has waited this long sends an alert, unless the destination is paused. Blank for none."
      />
    ),
    read: (text) => text.trim() || null,
    summary: ({ kind, alert_after: after }) =>
      after !== defaultFor(kind) && (after ? `alerts after ${after}` : "no alert on waiting"),
  },
];
