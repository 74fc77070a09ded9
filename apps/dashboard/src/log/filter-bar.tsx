import type { App } from "@anyhook/sdk/client";
import { type ComponentProps, useEffect, useEffectEvent, useState } from "react";
import { Needs } from "../access/rights.tsx";
import { destinationName } from "../apps/destination-name.ts";
import { formatRange } from "../ui/format.ts";
import { appsIn, type ChangeFilters, type Filters } from "./filters.ts";
import { PERIODS } from "./periods.ts";

const TYPING_PAUSE_MS = 350;
const RESPONSES = "2xx 3xx 4xx 5xx 400 401 403 404 408 429 500 502 503 504".split(" ");

export function FilterBar({ filters, change, apps }: { filters: Filters; change: ChangeFilters; apps: App[] }) {
  const { appSlug, fields, zoom } = filters;
  const { destination_id: destinationId, response_status: response } = fields;
  const chosenApps = appsIn({ ...filters, fields: {} }, apps);
  const routedApps = chosenApps.filter(({ destinations }) => destinations.length > 0);
  const keyNames = [...new Set(chosenApps.flatMap(({ searchKeys }) => searchKeys))];
  return (
    <search className="filter-bar">
      <Needs rung="read">
        <TextFilter
          aria-label="Search bodies"
          className="search-box"
          placeholder="Search text, an id or body.amount>=500"
          value={filters.search ?? ""}
          onSettled={(q) => change({ q })}
        />
        {(keyNames.length > 0 || fields.key) && (
          <TextFilter
            aria-label="Search key"
            placeholder={`Exact ${keyNames.join(" or ") || "search key"}`}
            value={fields.key ?? ""}
            onSettled={(key) => change({ key })}
          />
        )}
      </Needs>
      <TextFilter
        aria-label="Event type"
        placeholder="Type, as invoice.*"
        value={fields.event_type ?? ""}
        onSettled={(event_type) => change({ event_type })}
      />
      <select
        aria-label="App"
        value={appSlug ? (chosenApps[0]?.slug ?? appSlug) : ""}
        onChange={(event) => change({ app_slug: event.target.value, destination_id: "" })}
      >
        <option value="">All apps</option>
        {apps.map(({ slug, name }) => (
          <option key={slug} value={slug}>
            {name}
          </option>
        ))}
        {appSlug && chosenApps.length === 0 && <option>{appSlug}</option>}
      </select>
      <select
        aria-label="Destination"
        value={destinationId ?? ""}
        onChange={(event) => change({ destination_id: event.target.value })}
      >
        <option value="">All destinations</option>
        {routedApps.map(({ id, name, destinations }) => (
          <optgroup key={id} label={name}>
            {destinations.map((destination) => (
              <option key={destination.id} value={destination.id}>
                {destinationName(destination)}
              </option>
            ))}
          </optgroup>
        ))}
        {destinationId && appsIn(filters, apps).length === 0 && (
          <option value={destinationId}>Unknown destination</option>
        )}
      </select>
      <select
        aria-label="Response"
        value={response ?? ""}
        onChange={(event) => change({ response_status: event.target.value })}
      >
        <option value="">Any response</option>
        <option value="none">No answer</option>
        {[...new Set([...RESPONSES, ...(response && response !== "none" ? [response] : [])])].map((each) => (
          <option key={each}>{each}</option>
        ))}
      </select>
      <select
        aria-label="Period"
        value={zoom ? "zoom" : filters.period}
        onChange={(event) => change({ last: event.target.value, since: "", until: "", from: "", to: "" })}
      >
        {zoom && <option value="zoom">{formatRange(zoom.fromMs, zoom.toMs)}</option>}
        {Object.entries(PERIODS).map(([name, { label }]) => (
          <option key={name} value={name}>
            {label}
          </option>
        ))}
      </select>
    </search>
  );
}

interface TextFilterProps extends ComponentProps<"input"> {
  value: string;
  onSettled: (text: string) => void;
}

function TextFilter({ value, onSettled, ...rest }: TextFilterProps) {
  const [draft, setDraft] = useState<string | null>(null);
  function settle() {
    if (draft !== null) onSettled(draft.trim());
  }
  const settleLater = useEffectEvent(settle);
  useEffect(() => {
    if (draft === null) return;
    const timer = setTimeout(settleLater, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  return (
    <input
      type="search"
      spellCheck={false}
      value={draft ?? value}
      onChange={(event) => setDraft(event.target.value)}
      onBlur={() => {
        settle();
        setDraft(null);
      }}
      onKeyDown={(event) => event.key === "Enter" && settle()}
      {...rest}
    />
  );
}
