import type { ReactNode } from "react";
import { fieldError } from "../api/client.ts";
import type { Destination } from "../api/types.ts";
import { Checkbox, Input, TextArea, type Values } from "../ui/form.tsx";
import { countOf } from "../ui/format.ts";

interface Option {
  /** The field's name in the API, which is how a refusal finds its input. */
  name: string;
  input: (name: string, saved?: Destination) => ReactNode;
  /** From the input's text to the API's value. */
  read: (text: string) => unknown;
  /** A few words for the list of destinations. */
  summary?: (saved: Destination) => string | false;
}

function readHeaders(text: string) {
  const lines = text.split("\n").filter((line) => line.trim());
  const entries = lines.map((line) => {
    const colon = line.indexOf(":");
    if (colon < 1) throw fieldError("headers", "Write each header on a line of its own, as Name: value.");
    return [line.slice(0, colon).trim(), line.slice(colon + 1)];
  });
  const headers = Object.fromEntries(entries);
  if (Object.keys(headers).length < entries.length) throw fieldError("headers", "A header is given more than once.");
  return headers;
}

/** One entry for each field of a destination: the form, the request and the summary all follow this list. */
const OPTIONS: Option[] = [
  {
    name: "url",
    input: (name, saved) => (
      <Input name={name} label="URL" placeholder="https://example.com/webhooks" defaultValue={saved?.url} required />
    ),
    read: (text) => text,
  },
  {
    name: "timeout_s",
    input: (name, saved) => (
      <Input
        name={name}
        label="Timeout"
        type="number"
        defaultValue={saved?.timeout_s ?? 60}
        hint="Seconds that one attempt may take."
        required
      />
    ),
    read: Number,
    summary: (saved) => `${saved.timeout_s} s timeout`,
  },
  {
    name: "headers",
    input: (name, saved) => (
      <TextArea
        name={name}
        label="Extra headers"
        rows={2}
        placeholder="Authorization: Bearer …"
        defaultValue={Object.entries(saved?.headers ?? {})
          .map((header) => header.join(": "))
          .join("\n")}
        hint="One on each line. Saved values are masked; leave the mask to keep one."
      />
    ),
    read: readHeaders,
    summary: ({ headers }) => Object.keys(headers).length > 0 && countOf(Object.keys(headers).length, "extra header"),
  },
  {
    name: "resign",
    input: (name, saved) => (
      <Checkbox
        name={name}
        label="Refresh the provider's signature"
        defaultChecked={saved?.resign ?? true}
        hint="So that a handler which checks the provider's timestamp accepts a late retry."
      />
    ),
    read: Boolean,
  },
];

export const DestinationFields = ({ saved }: { saved?: Destination }) =>
  OPTIONS.map(({ name, input }) => <div key={name}>{input(name, saved)}</div>);

export const readDestination = (values: Values) =>
  Object.fromEntries(OPTIONS.map(({ name, read }) => [name, read(values(name))]));

export const summarise = (saved: Destination) => OPTIONS.flatMap(({ summary }) => summary?.(saved) || []);
