import { join } from "node:path";
import { ROOT, startRelay } from "@anyhook/testkit";
import { launchChromium } from "../../../packages/contract/src/browser/chromium.ts";
import { OUTAGE_S, seed, TRAFFIC_S } from "./seed.ts";

const browser = await launchChromium();
const relay = await startRelay({ program: "node" }, { ANYHOOK_RETRY_SCHEDULE: "1s", ANYHOOK_DEFAULT_PLAN: "free" });
try {
  const { account, receiver, startMs } = await seed(relay.url);
  const page = await browser.newPage({ viewport: { width: 1280, height: 760 }, deviceScaleFactor: 1.5 });
  await page.goto(account.claim_url);
  await page.getByLabel("Email").fill("ada@example.com");
  await page.getByLabel("Password").fill("only for a screenshot");
  await page.getByRole("button", { name: "Create account" }).click();
  await page.getByRole("button", { name: "Claim endpoint" }).click();
  await page.waitForURL("**/dashboard?account=*");

  const at = (second: number) => new Date(startMs + second * 1000).toISOString();
  const view = { since: at(0), until: at(TRAFFIC_S), from: at(OUTAGE_S.from), to: at(OUTAGE_S.to) };
  await page.goto(`${relay.url}/dashboard?${new URLSearchParams(view)}`);
  await page.getByRole("button", { name: /^Replay \d+ events/ }).waitFor();
  await page.getByRole("table").waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(ROOT, "docs/images/dashboard.png") });
  await receiver.close();
} finally {
  await browser.close();
  await relay.remove();
}
