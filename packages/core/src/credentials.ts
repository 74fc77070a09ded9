// Which of a request's headers are shown masked. A filter sees them masked too, or it could spell one out.
import { credentialHeaders } from "@anyhook/providers";
import { sourceConfigOf } from "./provider-input.ts";
import type { AppConfig, Payload } from "./sealing/records.ts";

export const MASK = "********";
export const CREDENTIAL_NAME = /(^|[-_])(api[-_]?key|password|secret|token)$/;

export interface Credentials {
  headerNames: string[];
  secrets: string[];
}

export function credentialsOf(apps: { source: string | null; config: AppConfig }[]): Credentials {
  return {
    headerNames: [...new Set(apps.flatMap(({ source, config }) => credentialHeaders(sourceConfigOf(source, config))))],
    secrets: apps.flatMap(({ config }) => config.providerSecrets),
  };
}

export function maskHeaders(headers: Payload["headers"], { headerNames, secrets }: Credentials): Payload["headers"] {
  // By value too, since the header that carries a secret may have been renamed since.
  const isCredential = (name: string, value: string) =>
    headerNames.includes(name) || CREDENTIAL_NAME.test(name) || secrets.some((secret) => value.includes(secret));
  return headers.map(([name, value]) => [name, isCredential(name, value) ? MASK : value]);
}
