import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { checkSourceConfig, describeProviders } from "./index.ts";
import { INBOUND_URL, judge, NOW_MS, withBody, withHeaders } from "./samples/harness.ts";
import { request } from "./samples/sample.ts";

const files = ["provider-vectors.json", "provider-vectors-next.json"].map(
  (name) => new URL(`../../../../shared/${name}`, import.meta.url),
);
const vectors = files.every(existsSync) ? files.flatMap((file) => JSON.parse(readFileSync(file, "utf8")).vectors) : [];
if (vectors.length === 0) console.info("Skipping the providers' published examples: their files are absent.");

/** In workerd each change is a request, so a long body is changed at its ends and at even steps between. */
const MAX_CHANGES_PER_VALUE = 24;
/** Headers that an example has, and its signature does not cover. */
const UNSIGNED_HEADERS = ["box-delivery-id"];

/** Where the signature is in the body, only these values are signed. */
const SIGNED_VALUES = {
  adyen:
    /(?<="(?:pspReference|originalReference|merchantAccountCode|merchantReference|value|currency|eventCode|success)":"?)[\w-]+/g,
  midtrans: /(?<="(?:order_id|status_code|gross_amount)":")[\w.]+/g,
};

function changedAt(text, index) {
  return text.slice(0, index) + (text[index] === "1" ? "2" : "1") + text.slice(index + 1);
}

describe.skipIf(vectors.length === 0)("published examples", () => {
  test("are claimed for exactly the providers that have one", () => {
    const claimed = describeProviders().filter(({ verifiedBy }) => verifiedBy.includes("published-vector"));
    const covered = new Set([...vectors.map(({ provider }) => provider), "standard-webhooks"]);
    expect(new Set(claimed.map(({ name }) => name))).toEqual(covered);
  });

  describe.each(vectors)("$id", (vector) => {
    const options = vector.headers["x-hubspot-signature"] ? { allow_legacy_signatures: true } : {};
    const config = { source: vector.provider, secrets: [vector.secret], options };
    const context = { nowMs: vector.valid_at_unix ? vector.valid_at_unix * 1000 : NOW_MS };
    const original = request(vector.method, vector.url ?? INBOUND_URL, vector.headers, vector.body);
    const kindOf = async (each) => (await judge(each, config, context)).kind;

    test("verifies", async () => {
      expect(checkSourceConfig(config)).toBeNull();
      const isHandshake = vector.body.includes('"events":[]');
      for (const source of vector.scheme === "standard" ? [vector.provider, "standard-webhooks"] : [vector.provider]) {
        expect(await judge(original, { ...config, source }, context)).toMatchObject(
          isHandshake ? { kind: "reply" } : { kind: "event", signatureValid: true },
        );
      }
    });

    test("fails once a signed byte changes", async () => {
      const changes = [];
      for (const { index, 0: value } of vector.body.matchAll(SIGNED_VALUES[vector.provider] ?? /.+/gs)) {
        const step = Math.ceil(value.length / MAX_CHANGES_PER_VALUE);
        for (const offset of Array.from(value, (_, at) => at).filter(
          (at) => at % step === 0 || at === value.length - 1,
        ))
          changes.push(withBody(original, changedAt(vector.body, index + offset)));
      }
      for (const [name, value] of Object.entries(vector.headers).filter(
        ([name]) => /(timestamp|-id|-nonce|-date)$/.test(name) && !UNSIGNED_HEADERS.includes(name),
      )) {
        changes.push(withHeaders(original, { [name]: changedAt(value, value.length - 1) }));
      }
      if (vector.url) {
        for (const index of ["https://".length, vector.url.length - 1])
          changes.push({ ...original, url: changedAt(vector.url, index) });
      }
      expect(new Set(await Promise.all(changes.map(kindOf)))).toEqual(new Set(["rejected"]));
    });
  });
});
