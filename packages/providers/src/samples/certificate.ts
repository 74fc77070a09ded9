import { Buffer } from "node:buffer";
import { generateKeyPairSync, randomInt, sign } from "node:crypto";
import { crc32 } from "node:zlib";
import forge from "node-forge";
import { type Draft, OK, type Recipe, randomHex } from "./sample.ts";

const keys = generateKeyPairSync("rsa", {
  modulusLength: 2048,
  publicKeyEncoding: { type: "spki", format: "pem" },
  privateKeyEncoding: { type: "pkcs1", format: "pem" },
});

/** A self-signed certificate for the key that the PayPal and SNS samples sign with. */
export function certificateFor(commonName: string, validTo = new Date("2049-01-01")): string {
  const certificate = forge.pki.createCertificate();
  const name = [
    { name: "organizationName", value: "Sample" },
    { name: "commonName", value: commonName },
  ];
  certificate.publicKey = forge.pki.publicKeyFromPem(keys.publicKey);
  certificate.serialNumber = "01";
  certificate.validity = { notBefore: new Date("2000-01-01"), notAfter: validTo };
  certificate.setSubject(name);
  certificate.setIssuer(name);
  certificate.sign(forge.pki.privateKeyFromPem(keys.privateKey), forge.md.sha256.create());
  return forge.pki.certificateToPem(certificate);
}

function rsaSignature(hash: string, text: string): string {
  return sign(hash, Buffer.from(text), keys.privateKey).toString("base64");
}

// New URLs for each key, since a relay that outlives this process has cached the last one's certificate.
const paypalCertificateUrl = `https://api.sandbox.paypal.com/v1/notifications/certs/CERT-${randomHex()}`;
const snsCertificateUrl = `https://sns.eu-west-1.amazonaws.com/SimpleNotificationService-${randomHex()}.pem`;
const subscribeUrl = "https://sns.eu-west-1.amazonaws.com/?Action=ConfirmSubscription&Token=sample";

/** Signs every field that it is given, in order of name. */
export function snsMessage(fields: Record<string, string>, version: "1" | "2" = "2"): Record<string, string> {
  const signed = Object.keys(fields)
    .sort()
    .map((name) => `${name}\n${fields[name]}\n`);
  const Signature = rsaSignature(version === "1" ? "sha1" : "sha256", signed.join(""));
  return { ...fields, SignatureVersion: version, Signature, SigningCertURL: snsCertificateUrl };
}

function snsEnvelope({ id, secret, nowMs }: Draft) {
  return { MessageId: id, TopicArn: secret, Message: "héllo\nworld", Timestamp: new Date(nowMs).toISOString() };
}

/** Senders whose key is fetched from them. */
export const certificateRecipes: Recipe[] = [
  {
    source: "paypal",
    body: ({ id }) => ({ id, event_type: "PAYMENT.CAPTURE.COMPLETED" }),
    headers({ secret, nowMs, body }) {
      const time = new Date(nowMs).toISOString();
      return {
        "paypal-transmission-id": "transmission-1",
        "paypal-transmission-time": time,
        "paypal-auth-algo": "SHA256withRSA",
        "paypal-cert-url": paypalCertificateUrl,
        "paypal-transmission-sig": rsaSignature("sha256", `transmission-1|${time}|${secret}|${crc32(body)}`),
      };
    },
    eventType: "PAYMENT.CAPTURE.COMPLETED",
    identity: "signed",
    standIn: { [paypalCertificateUrl]: certificateFor("messageverificationcerts.sandbox.paypal.com") },
  },
  {
    source: "aws-sns",
    secret: () => `arn:aws:sns:eu-west-1:000000000000:topic-${randomInt(1e9)}`,
    body: (draft) => snsMessage({ ...snsEnvelope(draft), Type: "Notification", Subject: "greeting" }),
    headers: () => ({ "content-type": "text/plain; charset=UTF-8", "x-amz-sns-message-type": "Notification" }),
    eventType: "Notification",
    identity: "signed",
    handshake: (draft, signed) => ({
      request: signed(
        snsMessage({
          ...snsEnvelope(draft),
          Type: "SubscriptionConfirmation",
          Token: "sample",
          SubscribeURL: subscribeUrl,
        }),
        { "x-amz-sns-message-type": "SubscriptionConfirmation" },
      ),
      reply: OK,
    }),
    standIn: {
      [snsCertificateUrl]: certificateFor("sns.amazonaws.com"),
      [subscribeUrl]: "<ConfirmSubscriptionResponse/>",
    },
  },
];
