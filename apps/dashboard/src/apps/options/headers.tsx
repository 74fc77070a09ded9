import { fieldError } from "../../api/client.ts";
import { Checkbox, Input, Select, TextArea } from "../../ui/form.tsx";
import { countOf } from "../../ui/format.ts";
import type { Option } from "./option.ts";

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

export const HEADER_OPTIONS: Option[] = [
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
    summary: ({ resign }) => !resign && "provider's signature as sent",
  },
  {
    name: "forward_path",
    input: (name, saved) => (
      <Checkbox
        name={name}
        label="Pass on the sender's path and query"
        defaultChecked={saved?.forward_path ?? true}
        hint="Whatever the sender added to the inbound URL is added to this one."
      />
    ),
    read: Boolean,
    summary: ({ forward_path }) => !forward_path && "without the sender's path",
  },
  {
    name: "signature",
    input: (name, saved) => (
      <Select name={name} label="Signature" defaultValue={saved?.signature}>
        <option value="anyhook">AnyHook-Signature</option>
        <option value="standard-webhooks">That, and Standard Webhooks</option>
      </Select>
    ),
    read: String,
    summary: ({ signature }) => signature === "standard-webhooks" && "Standard Webhooks",
  },
  {
    name: "signing_secret",
    input: (name, saved) => (
      <Input
        name={name}
        label="Your own signing secret"
        type="password"
        autoComplete="new-password"
        hint={
          saved
            ? "Blank keeps the secret. After a change, the old one also signs for 24 hours."
            : "At least 24 characters. Blank for a generated one."
        }
      />
    ),
    read: (text) => text.trim() || undefined,
    summary: () => false,
  },
];
