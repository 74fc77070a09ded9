import { withDeadline } from "./deadline.ts";
import { SECOND_MS } from "./units.ts";

const MAIL_DEADLINE_MS = 60 * SECOND_MS;

/** Plain text alone, under a subject in the relay's own words, so that nobody's text is markup or a header. */
export interface Mail {
  to: string;
  subject: string;
  text: string;
}

export interface MailFrom {
  email: string;
  name: string;
}

/** The host's way to send mail. It resolves once the mail server has taken the message. */
export type Mailer = (mail: Mail & { from: MailFrom }) => Promise<void>;

/** The mail server will never take mail for this address, so trying again is of no use. */
export class RecipientRefusedError extends Error {
  override name = "RecipientRefusedError";
}

interface MailingHost {
  mailer?: Mailer;
  settings: { mail?: { from: MailFrom } | null };
}

const coded = (code: string, message: string) => Object.assign(new Error(message), { code });

export async function handOver(
  { mailer, settings }: MailingHost,
  mail: Mail,
  deadlineMs = MAIL_DEADLINE_MS,
): Promise<void> {
  if (!mailer || !settings.mail) throw coded("MAIL_NOT_SET_UP", "Mail is not set up in this process.");
  const late = () => coded("ETIMEDOUT", "The mail server did not answer in time.");
  await withDeadline(mailer({ ...mail, from: settings.mail.from }), deadlineMs, late);
}

/** A mail server's own words quote addresses and name the operator's hosts, so only its codes are shown or logged. */
export function mailFaultOf(error: unknown): string {
  const { name, code, responseCode } = error as { name?: string; code?: string; responseCode?: number };
  return [code ?? name, responseCode].filter(Boolean).join(" ");
}
