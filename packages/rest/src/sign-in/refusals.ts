import { RelayError } from "@anyhook/core";
import { MAX_PASSWORD_CHARS, MIN_PASSWORD_CHARS } from "./password.ts";

const IF_FORGOTTEN =
  "If you have forgotten it, the sign-in page says what to do. Whoever runs this relay can also use: anyhook admin reset-password";

/** better-auth's refusals, by its codes, in the relay's words. */
const KNOWN: Record<string, ConstructorParameters<typeof RelayError>> = {
  INVALID_EMAIL_OR_PASSWORD: ["unauthorized", "The email or the password is wrong.", IF_FORGOTTEN],
  INVALID_PASSWORD: ["invalid_request", "The current password is wrong.", IF_FORGOTTEN],
  PASSWORD_TOO_SHORT: ["invalid_request", `A password must be at least ${MIN_PASSWORD_CHARS} characters long.`],
  PASSWORD_TOO_LONG: ["invalid_request", `A password must be at most ${MAX_PASSWORD_CHARS} characters long.`],
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: ["conflict", "Someone has signed up with this email.", "Sign in instead."],
  CREDENTIAL_ACCOUNT_NOT_FOUND: [
    "invalid_request",
    "You sign in with GitHub or through your company, so you have no password to change.",
  ],
  INVALID_CALLBACK_URL: ["foreign_origin", "callbackURL must be a page of this relay, such as /dashboard."],
  INVALID_ERROR_CALLBACK_URL: ["foreign_origin", "errorCallbackURL must be a page of this relay, such as /dashboard."],
  UNAUTHORIZED: ["unauthorized", "Nobody is signed in.", "Sign in first."],
};

/** Holds both the relay's `{error, detail, fix}` and the `{code, message}` that better-auth's clients read. */
export function refusalResponse(refusal: RelayError, code = refusal.code.toUpperCase(), status?: number): Response {
  const answer = refusal.toAnswer();
  const body = { error: refusal.code, detail: refusal.message, fix: refusal.fix, code, message: refusal.message };
  return Response.json(body, { status: status ?? answer.status, headers: answer.headers });
}

export async function reworded(response: Response): Promise<Response> {
  if (response.status < 400) return response;
  const { code, message } = (await response.json().catch(() => ({}))) as { code?: string; message?: string };
  if (response.status >= 500) throw Object.assign(new Error("better-auth failed"), { code });
  const words = KNOWN[code ?? ""] ?? ["invalid_request", message ?? "The request was refused."];
  return refusalResponse(new RelayError(...words), code, response.status);
}
