import { Buffer } from "node:buffer";
import { crc32 } from "node:zlib";
import { type CertificateRules, certificateKey } from "./certificate.ts";
import { fromBase64 } from "./keys.ts";
import { isSignedBy } from "./public-key.ts";
import { malformedHeader, missingHeader, noSecretMatches, type Scheme, verified } from "./scheme.ts";

const SIGNATURE = "paypal-transmission-sig";
const ID = "paypal-transmission-id";
const TIME = "paypal-transmission-time";
const CERTIFICATE_URL = "paypal-cert-url";
const ALGORITHM = "paypal-auth-algo";

const certificates: CertificateRules = {
  url: /^https:\/\/api(-m)?(\.sandbox)?\.paypal\.com\/v1\/notifications\/certs\/[\w-]+$/,
  subject: /^CN=[\w.-]+\.paypal\.com$/m,
};

export const paypalScheme: Scheme = {
  description: `RSA with SHA-256 of the transmission's id and time, the webhook's id and the body's CRC-32, as \`${SIGNATURE}\`, under a certificate fetched from PayPal`,
  headers: [SIGNATURE, ID, TIME, CERTIFICATE_URL, ALGORITHM],
  isSigned: (message) => message.has(SIGNATURE),
  async verify(message, { secrets }, context) {
    const absent = [SIGNATURE, ID, TIME, CERTIFICATE_URL].find((name) => !message.has(name));
    if (absent) return missingHeader(absent);
    if (message.has(ALGORITHM) && message.header(ALGORITHM) !== "SHA256withRSA") return malformedHeader(ALGORITHM);
    const signature = fromBase64(message.header(SIGNATURE) ?? "");
    if (!signature) return malformedHeader(SIGNATURE);

    const found = await certificateKey(message.header(CERTIFICATE_URL) ?? "", certificates, context);
    if (found.kind !== "key") return found;
    const checksum = crc32(message.body);
    const webhookId = secrets.find((candidate) => {
      const signed = [message.header(ID), message.header(TIME), candidate, checksum].join("|");
      return isSignedBy(found.key, "sha256", Buffer.from(signed), signature);
    });
    return webhookId ? verified(webhookId, ["body"]) : noSecretMatches(`the ${SIGNATURE} header`);
  },
};
