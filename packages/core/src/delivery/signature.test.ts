import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { signatureHeader, withRotatedSecret } from "./signature.ts";

test("the manual's Next.js route accepts a delivery, also during a rotation, and nothing else", async () => {
  const manual = readFileSync(new URL("../../../../docs/delivery.md", import.meta.url), "utf8");
  const directory = mkdtempSync(join(tmpdir(), "anyhook-route-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  writeFileSync(join(directory, "route.ts"), /```ts\n(.*?)```/s.exec(manual)[1]);
  const { POST } = await import(join(directory, "route.ts"));
  vi.stubEnv("ANYHOOK_SIGNING_SECRET", "whsec_old");

  const body = Buffer.from([0, 1, 255, 254]);
  const destination = { secret: "whsec_old", retiringSecrets: [] };
  async function statusFor(config, sentBody = body, signedAtMs = Date.now()) {
    const headers = { "anyhook-signature": signatureHeader(config, body, signedAtMs) };
    return (await POST(new Request("https://shop.test/", { method: "POST", body: sentBody, headers }))).status;
  }
  expect(await statusFor(destination)).toBe(200);
  expect(await statusFor(withRotatedSecret(destination, Date.now()))).toBe(200);
  expect(await statusFor({ ...destination, secret: "whsec_other" })).toBe(401);
  expect(await statusFor(destination, body.subarray(1))).toBe(401);
  expect(await statusFor(destination, body, Date.now() - 400_000)).toBe(401);
});
