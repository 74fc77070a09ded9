import { TextArea } from "../../ui/form.tsx";
import type { Option } from "./option.ts";

const PARTS = [
  { part: "ca", label: "Private authority", hint: "Its certificate, in PEM. Public authorities are still trusted." },
  { part: "cert", label: "Client certificate", hint: "In PEM, followed by its chain." },
  { part: "key", label: "Client key", hint: "In PEM, with no passphrase. Leave the mask to keep a saved one." },
] as const;

export const CERTIFICATE_OPTIONS: Option[] = [
  {
    name: "tls",
    input: (name, saved) => (
      <div className="stack">
        {PARTS.map(({ part, label, hint }) => (
          <TextArea
            key={part}
            name={`${name}.${part}`}
            label={label}
            hint={hint}
            rows={2}
            defaultValue={saved?.tls?.[part]}
          />
        ))}
      </div>
    ),
    read(_, values) {
      const given = PARTS.map(({ part }) => [part, values(`tls.${part}`).trim()]).filter(([, text]) => text);
      return given.length > 0 ? Object.fromEntries(given) : null;
    },
    summary: ({ tls }) => tls !== null && (tls.cert ? "client certificate" : "private authority"),
  },
];
