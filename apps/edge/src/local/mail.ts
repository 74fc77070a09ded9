// Stands in for Cloudflare's email binding where ANYHOOK_SMTP_URL is set, and hands each message to Node.
export default {
  async send(mail: object, env: { SMTP: { fetch: typeof fetch } }): Promise<void> {
    const response = await env.SMTP.fetch("http://smtp/", { method: "POST", body: JSON.stringify(mail) });
    if (!response.ok) throw new Error("The SMTP server did not take the message.");
  },
};
