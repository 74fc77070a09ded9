import { ApiError, fieldError, send } from "../api/client.ts";
import { BASE_PATH } from "../base-path.ts";

/** These refusals do not begin with their field's name. */
const FIELD_AT_FAULT: Record<string, string> = {
  INVALID_EMAIL_OR_PASSWORD: "password",
  INVALID_PASSWORD: "currentPassword",
  PASSWORD_TOO_SHORT: "password",
  PASSWORD_TOO_LONG: "password",
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: "email",
};

export const MIN_PASSWORD_CHARS = 8;

/** A claim token lets its holder sign up where sign-up is closed. */
export async function callAuth<Result>(path: string, body: object, claimToken?: string): Promise<Result> {
  const headers = { "content-type": "application/json", ...(claimToken && { "x-anyhook-claim-token": claimToken }) };
  try {
    const init = { method: "POST", headers, body: JSON.stringify(body) };
    return await (await send(`${BASE_PATH}/api/auth${path}`, init)).json();
  } catch (error) {
    const field = error instanceof ApiError && FIELD_AT_FAULT[error.code];
    throw field ? fieldError(field, error.message) : error;
  }
}
