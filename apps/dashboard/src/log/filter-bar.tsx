import type { App } from "@anyhook/sdk/client";
import { type ComponentProps, useEffect, useEffectEvent, useState } from "react";
import { formatRange } from "../ui/format.ts";
import type { ChangeFilters, Filters } from "./filters.ts";
import { PERIODS } from "./periods.ts";

const TYPING_PAUSE_MS = 350;

export function FilterBar({ filters, change, apps }: { filters: Filters; change: ChangeFilters; apps: App[] }) {
  const { appSlug, zoom } = filters;
  return (
    <search className="filter-bar">
      <TextFilter
        aria-label="Search bodies"
        placeholder="Search bodies"
        value={filters.search ?? ""}
        onSettled={(q) => change({ q })}
      />
      <TextFilter
        aria-label="Event type"
        placeholder="Exact event type"
        value={filters.eventType ?? ""}
        onSettled={(event_type) => change({ event_type })}
      />
      <select aria-label="App" value={appSlug ?? ""} onChange={(event) => change({ app_slug: event.target.value })}>
        <option value="">All apps</option>
        {apps.map(({ slug, name }) => (
          <option key={slug} value={slug}>
            {name}
          </option>
        ))}
        {appSlug && !apps.some(({ slug }) => slug === appSlug) && <option>{appSlug}</option>}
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
