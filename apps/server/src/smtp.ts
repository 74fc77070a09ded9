import { isLoopbackHost, type Mailer, RecipientRefusedError, SECOND_MS } from "@anyhook/core";

/** For each stage of the conversation. It is shorter than a job's lease, so a silent server is left in time. */
const SMTP_SILENCE_MS = 10 * SECOND_MS;

/** One connection for each message, as there are few. */
export function smtpMailer(url: string): Mailer {
  const { hostname, password } = new URL(url);
  return async ({ from, to, subject, text }) => {
    const { createTransport } = await import("nodemailer");
    const transport = createTransport({
      url,
      // A password never crosses a network in the clear.
      requireTLS: password !== "" && !isLoopbackHost(hostname),
      dnsTimeout: SMTP_SILENCE_MS,
      connectionTimeout: SMTP_SILENCE_MS,
      greetingTimeout: SMTP_SILENCE_MS,
      socketTimeout: SMTP_SILENCE_MS,
    });
    const addresses = { from: { name: from.name, address: from.email }, to: { name: "", address: to } };
    await transport
      .sendMail({ ...addresses, subject, text, headers: { "auto-submitted": "auto-generated" } })
      .catch((error) => {
        // Other refusals, such as 530 and 554, may be about the relay's own settings, which the operator can mend.
        const isUnknown = error.command === "RCPT TO" && [550, 551, 553].includes(error.responseCode);
        throw isUnknown ? Object.assign(new RecipientRefusedError(), { responseCode: error.responseCode }) : error;
      });
  };
}
