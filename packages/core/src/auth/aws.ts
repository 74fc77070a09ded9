import { createHash } from "node:crypto";
import { AwsV4Signer } from "aws4fetch";
import { z } from "zod";
import type { AwsAuth } from "../sealing/records.ts";
import { type AuthType, pasted } from "./auth-type.ts";

const word = (example: string) =>
  z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^[a-z\d-]{1,64}$/, `must be a name such as ${example}`);

/** S3 refuses a request that leaves one of these unsigned. Others are left out, since a proxy may change them. */
const MUST_BE_SIGNED = /^(x-amz-.*|content-md5|content-type)$/i;

/** Signers do not agree on bytes beyond ASCII, which a sender may have put in its content type. */
const isSigned = ([name, value]: [string, string]) => MUST_BE_SIGNED.test(name) && /^[\t -~]*$/.test(value);

const serviceAt = ({ hostname }: URL) => (hostname.includes(".lambda-url.") ? "lambda" : "execute-api");

/** Signature Version 4. */
export const aws = {
  schema: z.strictObject({
    type: z.literal("aws"),
    access_key_id: z
      .string()
      .trim()
      .regex(/^[!-+\-.0-~]{1,128}$/, "must be one word, such as AKIAIOSFODNN7EXAMPLE"),
    secret_access_key: pasted,
    region: word("us-east-1"),
    service: word("execute-api").optional().meta({
      description: "By default that of the kind; for http, lambda at a function URL and otherwise execute-api.",
    }),
  }),
  secretFields: ["secret_access_key"],
  async authorize(auth, { url, method, headers, body }, { relay }) {
    const signed = new Headers([...headers].filter(isSigned));
    const bodyHash = createHash("sha256").update(body).digest("hex");
    signed.set("x-amz-content-sha256", bodyHash);
    const datetime = new Date(relay.nowMs()).toISOString().replace(/[:-]|\.\d+/g, "");
    // The signature is of the parsed URL, so that is the spelling to send.
    url.writtenTarget = undefined;
    const signer = new AwsV4Signer({
      ...{ url: url.href, method, headers: signed, allHeaders: true, datetime },
      accessKeyId: auth.access_key_id,
      secretAccessKey: auth.secret_access_key,
      region: auth.region,
      service: auth.service ?? serviceAt(url),
    });
    return {
      headers: { authorization: await signer.authHeader(), "x-amz-date": datetime, "x-amz-content-sha256": bodyHash },
    };
  },
} satisfies AuthType<AwsAuth>;
