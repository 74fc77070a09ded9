import type { Provider } from "@anyhook/sdk/client";
import { useState } from "react";
import { Button } from "../ui/button.tsx";
import { Input, Select } from "../ui/form.tsx";

const MAX_MATCHES_SHOWN = 8;

/** So that "cal com" finds Cal.com, and "helpscout" finds Help Scout. */
const plain = (text: string) => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");

/** The exact name first, then those that begin with the text, then those that hold it. */
function matching(providers: Provider[], search: string): Provider[] {
  const wanted = plain(search);
  const spellings = ({ name, title }: Provider) => [plain(name), plain(title)];
  const tests = [
    (text: string) => text === wanted,
    (text: string) => text.startsWith(wanted),
    (text: string) => text.includes(wanted),
  ];
  return wanted ? [...new Set(tests.flatMap((test) => providers.filter((each) => spellings(each).some(test))))] : [];
}

interface PickerProps {
  providers: Provider[];
  source: string;
  onPick: (source: string) => void;
}

export function ProviderPicker({ providers, source, onPick }: PickerProps) {
  const [search, setSearch] = useState("");
  const sorted = providers.toSorted((a, b) => a.title.localeCompare(b.title));
  const matches = matching(sorted, search);

  /** The button that was pressed goes away, so the focus moves to where the choice shows. */
  function pick({ name }: Provider, form: HTMLFormElement | null) {
    onPick(name);
    setSearch("");
    form?.querySelector<HTMLElement>("select[name=source]")?.focus();
  }

  return (
    <>
      <Input
        type="search"
        name="provider_search"
        label="Search senders"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          if (matches[0]) pick(matches[0], event.currentTarget.form);
        }}
        hint={
          <span aria-live="polite">
            {search.trim() ? outcome(matches) : "Type a name, or choose from the list below."}
          </span>
        }
      />
      {matches.length > 0 && (
        <div className="row">
          {matches.slice(0, MAX_MATCHES_SHOWN).map((match) => (
            <Button key={match.name} onClick={(event) => pick(match, event.currentTarget.form)}>
              {match.title}
            </Button>
          ))}
        </div>
      )}
      <Select
        name="source"
        label="Provider"
        value={source}
        onChange={(event) => onPick(event.target.value)}
        hint={!source && "Name the provider to have its signatures checked and its handshake answered."}
      >
        <option value="">Any sender</option>
        {sorted.map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </Select>
    </>
  );
}

function outcome([first, ...others]: Provider[]): string {
  if (!first) return "No provider has that name. Try Any HMAC, Any token or Standard Webhooks.";
  return `${others.length + 1} found. Enter chooses ${first.title}.`;
}
