import { Hash } from "@smithy/hash-node";
import { SignatureV4 } from "@smithy/signature-v4";
import fc from "fast-check";
import { expect, test } from "vitest";
import { outboundUrl, requestTargetOf } from "../delivery/outbound-url.ts";
import { aws } from "./aws.ts";

const NOW_MS = Date.parse("2026-08-03T09:00:00Z");
const credentials = { accessKeyId: "AKIDEXAMPLE", secretAccessKey: "a/secret+key" };
/** MinIO takes these unsigned, and S3 does not. */
const CONTENT = { "content-md5": "1B2M2Y8AsgTpgAmY7PhCfg==", "content-type": "text/plain; charset=utf-8" };
const word = fc.string({ unit: fc.constantFrom(..."aZ09-_~!*'() é=&:@,"), minLength: 1, maxLength: 6 });

test("AWS's own signer agrees with the signature of what is sent", async () => {
  const requests = fc.record({
    service: fc.constantFrom("execute-api", "lambda", "sqs"),
    method: fc.constantFrom("POST", "PUT"),
    segments: fc.array(word, { maxLength: 3 }),
    query: fc.dictionary(word, word, { maxKeys: 3 }),
    note: fc.constantFrom("plain", "two  spaces"),
    body: fc.uint8Array(),
  });
  const agrees = fc.asyncProperty(requests, async ({ service, method, segments, query, note, body }) => {
    const path = segments.map((segment) => `/${encodeURIComponent(segment)}`).join("");
    const written = Object.entries(query).map((pair) => pair.map(encodeURIComponent).join("="));
    const url = outboundUrl("https://api.example.com:8443/hooks", { path, query: written.join("&") || null });
    const auth = {
      access_key_id: credentials.accessKeyId,
      secret_access_key: credentials.secretAccessKey,
      region: "eu-west-1",
      service,
    };
    const headers = new Map([["X-Amz-Meta-Note", note], ...Object.entries(CONTENT), ["x-other", "not signed"]]);
    const ours = await aws.authorize(auth, { url, method, headers, body }, { relay: { nowMs: () => NOW_MS } });

    const signer = new SignatureV4({ credentials, region: auth.region, service, sha256: Hash.bind(null, "sha256") });
    const sent = {
      method,
      path: requestTargetOf(url).split("?")[0],
      query,
      body,
      headers: { host: url.host, "x-amz-meta-note": note, ...CONTENT },
    };
    const theirs = await signer.sign(sent, { signingDate: new Date(NOW_MS) });
    expect(theirs.headers).toMatchObject(ours.headers);
  });
  await fc.assert(agrees, { seed: 18, numRuns: 100 });
});
