import type { Destination } from "@anyhook/sdk/client";
import { useState } from "react";
import { Input, Select, TextArea, type Values } from "../../ui/form.tsx";
import { type Kind, needsAws } from "../destination-kinds.ts";
import type { Option } from "./option.ts";

type Auth = NonNullable<Destination["auth"]>;

interface AuthField {
  name: string;
  label: string;
  hint?: string;
  placeholder?: string;
  isOptional?: true;
  isSecret?: true;
  rows?: number;
  /** Values with their labels. The first is the default. */
  choices?: Record<string, string>;
}

const AUTH_TYPES: Record<Auth["type"], { title: string; fields: AuthField[] }> = {
  basic: {
    title: "Basic",
    fields: [
      { name: "username", label: "User name" },
      { name: "password", label: "Password", isSecret: true },
    ],
  },
  oauth2: {
    title: "OAuth2",
    fields: [
      { name: "token_url", label: "Token URL", placeholder: "https://login.example.com/oauth/token" },
      { name: "client_id", label: "Client id" },
      { name: "client_secret", label: "Client secret", isSecret: true },
      { name: "scope", label: "Scope", isOptional: true, hint: "Optional." },
      { name: "audience", label: "Audience", isOptional: true, hint: "Optional." },
      {
        name: "credentials_in",
        label: "Send the id and secret in",
        isOptional: true,
        choices: { "": "A header", body: "The body" },
      },
    ],
  },
  aws: {
    title: "AWS",
    fields: [
      { name: "access_key_id", label: "Access key id" },
      { name: "secret_access_key", label: "Secret access key", isSecret: true },
      { name: "region", label: "Region", placeholder: "us-east-1" },
      { name: "service", label: "Service", isOptional: true, hint: "Optional. Blank suits AWS's usual services." },
    ],
  },
  google: {
    title: "Google",
    fields: [
      { name: "service_account", label: "Service account key", rows: 3, hint: "The whole JSON file." },
      {
        name: "audience",
        label: "Audience",
        isOptional: true,
        hint: "Blank for the URL's origin, as Cloud Run expects.",
      },
    ],
  },
};

/** A user part is edited in the URL, though it also reads back as `auth`. */
const authOf = (saved?: Destination) => (saved?.url?.match(/^[^/]*\/\/[^/]*@/) ? null : saved?.auth);

function AuthInput({ name, label, hint, placeholder, isSecret, rows, choices, value }: AuthField & { value?: string }) {
  const common = { name: `auth.${name}`, label, hint, defaultValue: value };
  if (rows) return <TextArea {...common} rows={rows} />;
  if (!choices)
    return (
      <Input
        {...common}
        placeholder={placeholder}
        {...(isSecret && { type: "password", autoComplete: "new-password" })}
      />
    );
  return (
    <Select {...common}>
      {Object.entries(choices).map(([choice, words]) => (
        <option key={choice} value={choice}>
          {words}
        </option>
      ))}
    </Select>
  );
}

function AuthFields({ saved, kind }: { saved?: Auth | null; kind: Kind }) {
  const [chosen, setType] = useState<Auth["type"] | "">(saved?.type ?? "");
  const type = needsAws(kind) ? "aws" : chosen;
  const offered = Object.entries(AUTH_TYPES).filter(([name]) => kind !== "amqp" || name === "basic");
  const values = (saved?.type === type ? saved : {}) as Record<string, string>;
  return (
    <div className="stack">
      {needsAws(kind) ? (
        <input type="hidden" name="auth.type" value={type} />
      ) : (
        <Select
          name="auth.type"
          label="Method"
          value={type}
          onChange={({ target }) => setType(target.value as Auth["type"])}
          hint={saved && "Saved secrets are masked; leave the mask to keep one."}
        >
          <option value="">None, or in the URL</option>
          {offered.map(([name, { title }]) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </Select>
      )}
      {type &&
        AUTH_TYPES[type].fields.map((field) => (
          <AuthInput key={type + field.name} {...field} value={values[field.name]} />
        ))}
    </div>
  );
}

function readAuth(values: Values) {
  const type = values("auth.type") as Auth["type"] | "";
  if (!type) return null;
  const given = AUTH_TYPES[type].fields.filter(({ name, isOptional }) => !isOptional || values(`auth.${name}`).trim());
  return { type, ...Object.fromEntries(given.map(({ name }) => [name, values(`auth.${name}`)])) };
}

export const AUTH_OPTIONS: Option[] = [
  {
    name: "auth",
    input: (_, saved, kind) => <AuthFields key={kind} saved={authOf(saved)} kind={kind} />,
    read: (_, values) => readAuth(values),
    summary: ({ auth }) => auth !== null && `${AUTH_TYPES[auth.type].title} authentication`,
  },
];
