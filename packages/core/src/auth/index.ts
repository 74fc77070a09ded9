import { z } from "zod";
import type { Auth } from "../sealing/records.ts";
import type { AuthType } from "./auth-type.ts";
import { aws } from "./aws.ts";
import { basic } from "./basic.ts";
import { google } from "./google.ts";
import { oauth2 } from "./oauth2.ts";

const AUTH_TYPES: { [Type in Auth["type"]]: AuthType<Extract<Auth, { type: Type }>> } = { basic, oauth2, aws, google };

export const typeOfAuth = ({ type }: Pick<Auth, "type">) => AUTH_TYPES[type] as AuthType<Auth>;

/** The name and value of each secret field that is not empty. */
export function secretsOfAuth(auth: Auth): [field: string, value: string][] {
  const fields: string[] = typeOfAuth(auth).secretFields;
  return Object.entries(auth).filter(([field, value]) => fields.includes(field) && value !== "");
}

export const authOption = z
  .discriminatedUnion(
    "type",
    [
      basic.schema.meta({ id: "BasicAuth" }),
      oauth2.schema.meta({ id: "OAuth2Auth" }),
      aws.schema.meta({ id: "AwsAuth" }),
      google.schema.meta({ id: "GoogleAuth" }),
    ],
    {
      error: ({ code }) =>
        code === "invalid_union" ? `must be one of ${Object.keys(AUTH_TYPES).join(", ")}` : undefined,
    },
  )
  .meta({ description: "Secrets read back masked. Sending the mask back keeps one, at the same origin." });
