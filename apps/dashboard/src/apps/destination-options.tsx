import type { Destination } from "@anyhook/sdk/client";
import { useState } from "react";
import { Input, More, Select, type Values } from "../ui/form.tsx";
import { hasOption, KIND_FORMS, type Kind, needsAws } from "./destination-kinds.ts";
import { ALERT_OPTIONS } from "./options/alerting.tsx";
import { ATTEMPT_OPTIONS } from "./options/attempts.tsx";
import { AUTH_OPTIONS } from "./options/authentication.tsx";
import { BROKER_OPTIONS } from "./options/broker.tsx";
import { CERTIFICATE_OPTIONS } from "./options/certificates.tsx";
import { FILTER_OPTIONS } from "./options/filters.tsx";
import { HEADER_OPTIONS } from "./options/headers.tsx";
import type { Option } from "./options/option.ts";
import { PACE_OPTIONS } from "./options/pace.tsx";

const GROUPS = {
  Authentication: AUTH_OPTIONS,
  Certificates: CERTIFICATE_OPTIONS,
  Filters: FILTER_OPTIONS,
  "Limits and order": PACE_OPTIONS,
  "Timeout and retries": ATTEMPT_OPTIONS,
  "Headers and signature": HEADER_OPTIONS,
  Alerts: ALERT_OPTIONS,
};
const OPTIONS = [...BROKER_OPTIONS, ...Object.values(GROUPS).flat()];

const optionsOf = (kind: Kind, options: Option[]) => options.filter(({ name }) => hasOption(kind, name));

function KindField({ saved, kind, choose }: { saved?: Destination; kind: Kind; choose: (kind: Kind) => void }) {
  if (saved) return <input type="hidden" name="kind" value={kind} />;
  return (
    <Select name="kind" label="Deliver to" value={kind} onChange={({ target }) => choose(target.value as Kind)}>
      {Object.entries(KIND_FORMS).map(([name, { title }]) => (
        <option key={name} value={name}>
          {title}
        </option>
      ))}
    </Select>
  );
}

/** Little is needed, so a group of options stays folded until one of them is set or required. */
export function DestinationFields({ saved }: { saved?: Destination }) {
  const [kind, setKind] = useState<Kind>(saved?.kind ?? "http");
  const form = KIND_FORMS[kind];
  const inputsOf = (options: Option[]) =>
    optionsOf(kind, options).map(({ name, input }) => <div key={name}>{input(name, saved, kind)}</div>);
  const isOpen = (options: Option[]) =>
    (options === AUTH_OPTIONS && needsAws(kind)) || (saved && options.some(({ summary }) => summary(saved)));
  return (
    <>
      <KindField saved={saved} kind={kind} choose={setKind} />
      {form && (
        <Input
          name="url"
          label={form.urlLabel}
          placeholder={form.placeholder}
          hint={form.hint}
          defaultValue={saved?.url ?? ""}
          required
        />
      )}
      {inputsOf(BROKER_OPTIONS)}
      <Input
        name="name"
        label="Name"
        placeholder="billing"
        defaultValue={saved?.name ?? ""}
        hint="Optional. The log, alerts and commands then use it in place of the URL."
      />
      <div className="option-groups">
        {Object.entries(GROUPS)
          .filter(([, options]) => optionsOf(kind, options).length > 0)
          .map(([label, options]) => (
            <More key={label} label={label} open={isOpen(options)}>
              {inputsOf(options)}
            </More>
          ))}
      </div>
    </>
  );
}

export function readDestination(values: Values) {
  const kind = values("kind") as Exclude<Kind, "mail">;
  return {
    kind,
    url: values("url"),
    name: values("name").trim() || null,
    ...Object.fromEntries(optionsOf(kind, OPTIONS).map(({ name, read }) => [name, read(values(name), values)])),
  };
}

export const summarise = (saved: Destination) => [
  ...OPTIONS.flatMap(({ summary }) => summary(saved) || []),
  ...(saved.transform ? ["transformed by a script"] : []),
];
