import { type Mailer, RecipientRefusedError } from "@anyhook/core";
import type { SendEmail } from "@cloudflare/workers-types";

export function bindingMailer(binding: SendEmail): Mailer {
  return async (mail) => {
    await binding.send(mail).catch((error) => {
      // Cloudflare suppresses an address that has bounced or complained.
      const { code } = error;
      throw code === "E_RECIPIENT_SUPPRESSED" ? Object.assign(new RecipientRefusedError(), { code }) : error;
    });
  };
}
