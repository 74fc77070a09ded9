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
    // AWS wants these signed. Others are left out, since a proxy on the way may change them.
    const signed = new Headers([...headers].filter(([name]) => /^x-amz-/i.test(name)));
    const bodyHash = createHash("sha256").update(body).digest("hex");
    signed.set("x-amz-content-sha256", bodyHash);
    const datetime = new Date(relay.nowMs()).toISOString().replace(/[:-]|\.\d+/g, "");
    // The signature is of the parsed URL, so that is the spelling to send.
    url.writtenTarget = undefined;
    const signer = new AwsV4Signer({
      ...{ url: url.href, method, headers: signed, datetime },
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
