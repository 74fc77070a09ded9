import type { Member } from "@anyhook/sdk/client";
import { useState } from "react";
import { LADDER, RUNGS, type Rung } from "../access/rights.tsx";
import { fieldError } from "../api/client.ts";
import { useApps } from "../api/queries.ts";
import { Checkbox, Select } from "../ui/form.tsx";

type Role = Member["role"];

export const roleOf = (rung: Rung): Role => (rung === "write" ? "owner" : rung);
export const describeRole = (role: Role) => (role === "owner" ? "Owner" : LADDER[role].name);
export const describeApps = (apps: string[] | null) => (apps ? apps.join(", ") || "No app" : "All apps");

export function rightsIn(form: HTMLFormElement): { rung: Rung; apps: string[] | null } {
  const data = new FormData(form);
  const apps = data.get("apps") === "some" ? data.getAll("app").map(String) : null;
  if (apps?.length === 0) throw fieldError("apps", "Tick at least one app.");
  return { rung: data.get("rung") as Rung, apps };
}

interface Props {
  of: "key" | "person";
  rung: Rung;
  apps?: string[] | null;
}

/** A rung and, below the top one, the apps that it reaches. */
export function RightsFields({ of, ...initial }: Props) {
  const [rung, setRung] = useState(initial.rung);
  const [reach, setReach] = useState(initial.apps ? "some" : "all");
  const apps = useApps().data ?? [];
  return (
    <>
      <Select
        name="rung"
        label={of === "key" ? "Access" : "Role"}
        value={rung}
        onChange={(event) => setRung(event.target.value as Rung)}
      >
        {RUNGS.map((one) => (
          <option key={one} value={one}>
            {of === "key" ? LADDER[one].name : describeRole(roleOf(one))}: {LADDER[one].adds}
          </option>
        ))}
      </Select>
      {rung !== "write" && (
        <Select name="apps" label="Apps" value={reach} onChange={(event) => setReach(event.target.value)}>
          <option value="all">All apps, and any new one</option>
          <option value="some">Only some</option>
        </Select>
      )}
      {rung !== "write" &&
        reach === "some" &&
        apps.map(({ slug, name }) => (
          <Checkbox key={slug} name="app" value={slug} label={name} defaultChecked={initial.apps?.includes(slug)} />
        ))}
    </>
  );
}
