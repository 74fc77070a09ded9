// A server may repeat what it was sent, and people who may not see a credential can read an attempt.
import { CREDENTIAL_NAME } from "../credentials.ts";
import type { Outcome } from "../delivery/exchange.ts";
import { secretMasker } from "../masked-url.ts";
import type { DestinationConfig } from "../sealing/records.ts";
import { maskerOf } from "../transform/trace.ts";
import { withoutScheme } from "./auth-type.ts";
import { secretsOfAuth } from "./index.ts";

const isCredential = (name: string) => CREDENTIAL_NAME.test(name) || /(authorization|cookie|key)$/.test(name);

type Mask = (text: string) => string;

/** Masks the destination's `auth`, its headers that are named like a credential, and its script's variables. */
export function credentialMasker({ auth, headers, transform }: DestinationConfig): Mask {
  const inHeaders = Object.entries(headers).flatMap(([name, value]) => (isCredential(name.toLowerCase()) ? value : []));
  const inAuth = auth ? secretsOfAuth(auth).map(([, value]) => value) : [];
  const maskOwn = secretMasker([...inAuth, ...inHeaders.map(withoutScheme)]);
  const maskVariables = maskerOf(Object.values(transform?.env ?? {}));
  return (text) => maskVariables(maskOwn(text));
}

/** Most answers are empty, so the mask is made only where there is text. */
export function withoutEchoes(outcome: Outcome, newMask: () => Mask): Outcome {
  const { responseBody, error } = outcome;
  if (!responseBody && !error) return outcome;
  const mask = newMask();
  return { ...outcome, responseBody: responseBody && mask(responseBody), error: error && mask(error) };
}
