import { Input, TextArea } from "../../ui/form.tsx";
import { countOf } from "../../ui/format.ts";
import { readFilter } from "./filter-text.ts";
import { matchLines, readMatch } from "./match-lines.ts";
import type { Option } from "./option.ts";
import { readList, showList } from "./typed-list.ts";

export const FILTER_OPTIONS: Option[] = [
  {
    name: "event_types",
    input: (name, saved) => (
      <Input
        name={name}
        label="Event types"
        placeholder="invoice.*, charge.refunded"
        defaultValue={showList(saved?.event_types ?? [])}
        hint='Separated by commas or spaces, with quotes around one such as "Push Hook". * stands for any text. Blank for every type.'
      />
    ),
    read: (text) => (text.trim() ? readList(text) : null),
    summary: ({ event_types }) => event_types !== null && `only ${event_types.join(", ")}`,
  },
  {
    name: "match",
    input: (name, saved) => (
      <TextArea
        name={name}
        label="Body conditions"
        rows={2}
        placeholder={'livemode = true\ndata.object.currency = "eur"'}
        defaultValue={matchLines(saved?.match).join("\n")}
        hint={'One JSON path = value on each line, and all must hold. Types count: 42 is not "42".'}
      />
    ),
    read: readMatch,
    summary: ({ match }) => match !== null && countOf(Object.keys(match).length, "body condition"),
  },
  {
    name: "filter",
    input: (name, saved) => (
      <TextArea
        name={name}
        label="Filter"
        rows={saved?.filter ? 6 : 2}
        placeholder="body.amount>=500 headers.x-github-event!=ping"
        defaultValue={saved?.filter ? JSON.stringify(saved.filter, null, 2) : ""}
        hint="Terms as in the log's search, or JSON in Hookdeck's syntax. It reads back as JSON."
      />
    ),
    read: readFilter,
    summary: ({ filter }) => filter !== null && `a filter on ${Object.keys(filter).join(", ") || "nothing"}`,
  },
];
