import { Buffer } from "node:buffer";
import type { Message } from "../message.ts";
import type { Answer } from "../provider.ts";
import { answer } from "../replies.ts";
import type { InspectionContext } from "../types.ts";
import { certificateKey, fetchFromProvider } from "./certificate.ts";
import { sameSecret } from "./digest.ts";
import { missingField, SIGNED_FIELDS } from "./in-body.ts";
import { isSignedBy } from "./public-key.ts";
import { rejected, type Scheme, verified } from "./scheme.ts";

// Only a region's shape will do: anyone could own sns.s3-us-west-2.amazonaws.com, which is a bucket.
const REGION = "[a-z]{2}(-gov)?-[a-z]+-\\d{1,2}";
const ORIGIN = `https://sns\\.${REGION}\\.amazonaws\\.com(\\.cn)?`;
const CERTIFICATE_URL = new RegExp(`^${ORIGIN}/[\\w-]+\\.pem$`);
const SUBSCRIBE_URL = new RegExp(`^${ORIGIN}/\\?[!-~]+$`);
const TOPIC_ARN = new RegExp(`^arn:aws(-cn|-us-gov)?:sns:${REGION}:\\d{12}:[\\w.-]{1,256}$`);

const CONFIRMATION_FIELDS = ["Message", "MessageId", "SubscribeURL", "Timestamp", "Token", "TopicArn", "Type"];
const fieldsByType = new Map([
  ["Notification", ["Message", "MessageId", "Subject", "Timestamp", "TopicArn", "Type"]],
  ["SubscriptionConfirmation", CONFIRMATION_FIELDS],
  ["UnsubscribeConfirmation", CONFIRMATION_FIELDS],
]);
const hashByVersion = new Map([
  ["1", "sha1"],
  ["2", "sha256"],
]);

export const snsScheme: Scheme = {
  description:
    "RSA with SHA-1 or SHA-256 of the message's fields, in the body's `Signature`, under a certificate fetched from SNS",
  inBody: true,
  isSigned: (message) => message.string("Signature") !== undefined,
  checkSecret: (secret) =>
    TOPIC_ARN.test(secret) ? undefined : "must be a topic's ARN: arn:aws:sns:<region>:<account>:<topic>",
  async verify(message, { secrets }, context) {
    const text = (name: string) => message.string(name) ?? "";
    if (!text("Signature")) return missingField("Signature");
    const fields = fieldsByType.get(text("Type"));
    const hash = hashByVersion.get(text("SignatureVersion"));
    if (!fields || !hash) return rejected("The body's Type or SignatureVersion is not one that SNS sends.");
    // A field of any other type would be left out of the signed text, yet still reach the handler.
    const malformed = fields.find(
      (name) => typeof (name === "Subject" ? (message.at(name) ?? "") : message.at(name)) !== "string",
    );
    if (malformed) return rejected(`The body's ${malformed} is missing or is not text.`);
    const topic = secrets.find((candidate) => sameSecret(text("TopicArn"), candidate));
    if (!topic) return rejected("No secret matches the body's TopicArn. List the topic's ARN in provider_secrets.");
    if (fields === CONFIRMATION_FIELDS && !SUBSCRIBE_URL.test(text("SubscribeURL"))) {
      return rejected("The body's SubscribeURL is not one of the provider's own.");
    }

    const found = await certificateKey(text("SigningCertURL"), { url: CERTIFICATE_URL }, context);
    if (found.kind !== "key") return found;
    const signed = fields
      .filter((name) => message.string(name) !== undefined)
      .map((name) => `${name}\n${text(name)}\n`);
    return isSignedBy(found.key, hash, Buffer.from(signed.join("")), Buffer.from(text("Signature"), "base64"))
      ? verified(topic, [SIGNED_FIELDS])
      : rejected("The body's Signature does not match its fields.");
  },
};

/** Only for a message that `snsScheme` has verified, which vouches for the URL. */
export async function confirmSubscription(message: Message, context: InspectionContext): Promise<Answer> {
  if (context.stored) return answer();
  try {
    const response = await fetchFromProvider(message.string("SubscribeURL") ?? "", context);
    await response.body?.cancel();
    return answer();
  } catch {
    // The error may quote the URL, which holds the subscription's token.
    return { kind: "unavailable", reason: "SNS did not confirm the subscription." };
  }
}
