import type { Destination } from "@anyhook/sdk/client";
import { Input, More, type Values } from "../ui/form.tsx";
import { ALERT_OPTIONS } from "./options/alerting.tsx";
import { ATTEMPT_OPTIONS } from "./options/attempts.tsx";
import { AUTH_OPTIONS } from "./options/authentication.tsx";
import { CERTIFICATE_OPTIONS } from "./options/certificates.tsx";
import { FILTER_OPTIONS } from "./options/filters.tsx";
import { HEADER_OPTIONS } from "./options/headers.tsx";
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
const OPTIONS = Object.values(GROUPS).flat();
/** The relay connects to no pull destination. */
const NOT_FOR_PULL = [AUTH_OPTIONS, CERTIFICATE_OPTIONS];

/** Only the URL is needed, so a group of options stays folded until one of them is set. */
export function DestinationFields({ saved }: { saved?: Destination }) {
  return (
    <>
      {saved?.kind !== "pull" && (
        <Input
          name="url"
          label="URL"
          placeholder="https://example.com/webhooks"
          defaultValue={saved?.url ?? ""}
          required
        />
      )}
      <Input
        name="name"
        label="Name"
        placeholder="billing"
        defaultValue={saved?.name ?? ""}
        hint="Optional. The log, alerts and commands then use it in place of the URL."
      />
      <div className="option-groups">
        {Object.entries(GROUPS)
          .filter(([, options]) => saved?.kind !== "pull" || !NOT_FOR_PULL.includes(options))
          .map(([label, options]) => (
            <More key={label} label={label} open={saved && options.some(({ summary }) => summary(saved))}>
              {options.map(({ name, input }) => (
                <div key={name}>{input(name, saved)}</div>
              ))}
            </More>
          ))}
      </div>
    </>
  );
}

export const readDestination = (values: Values) => ({
  url: values("url"),
  name: values("name").trim() || null,
  ...Object.fromEntries(OPTIONS.map(({ name, read }) => [name, read(values(name), values)])),
});

export const summarise = (saved: Destination) => OPTIONS.flatMap(({ summary }) => summary(saved) || []);
