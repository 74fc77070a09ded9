import type { Settings } from "@anyhook/core";
import { isLaterMember } from "./processes/member.ts";

const shellQuoted = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;

/** The quickstart as a command. It says where the admin token is, and never holds it. */
export function welcome({ publicUrl, signupOpen, adminToken }: Settings, adminTokenPath: string | undefined): string {
  if (isLaterMember) return "";
  const ready = `anyhook-relay is ready at ${publicUrl}`;
  if (!signupOpen && !adminToken) return `${ready}\nSign-up is closed. Set ANYHOOK_ADMIN_TOKEN to make an account.\n`;

  const token = adminTokenPath ? `$(cat ${shellQuoted(adminTokenPath)})` : "$ANYHOOK_ADMIN_TOKEN";
  const authorization = signupOpen ? "" : ` -H "Authorization: Bearer ${token}"`;
  return `${ready}\nGet an inbound URL:\n\n  curl -X POST ${publicUrl}/api/v1/quickstart${authorization}\n\n`;
}
