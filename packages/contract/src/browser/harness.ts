import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { until } from "@anyhook/testkit";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { afterAll, test as baseTest, expect, vi } from "vitest";
import { relay } from "../helpers.ts";
import { chromiumPath, launchChromium } from "./chromium.ts";

export const PASSWORD = "correct horse battery";
const HANG_LIMIT_MS = 60_000;
const AXE_SOURCE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

const skipped = !chromiumPath && !process.env.CI;
if (skipped) console.warn("Chromium is not on PATH, so the browser tests are skipped.");
vi.setConfig({ maxConcurrency: 3 });

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

interface Visit extends BrowserContextOptions {
  /** The error statuses that the test provokes. Chromium logs each, and any other console error fails the test. */
  refusals?: number[];
}

/** Gives each test `open`, which makes a page in a browser profile of its own. */
export const test = baseTest
  .extend<{ open: (visit?: Visit) => Promise<Page> }>({
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
    async open({}, use) {
      const pages: Page[] = [];
      const problems: string[] = [];
      await use(async ({ refusals = [], ...options } = {}) => {
        browser ??= launchChromium();
        const page = await (await browser).newPage({ baseURL: relay.url, reducedMotion: "reduce", ...options });
        pages.push(page);
        page.setDefaultTimeout(HANG_LIMIT_MS);
        page.on("pageerror", (error) => problems.push(error.message));
        // A breach of the content security policy is a console error too.
        page.on("console", (message) => {
          const provoked = refusals.some((status) => message.text().includes(`responded with a status of ${status}`));
          if (message.type() === "error" && !provoked) problems.push(`${message.text()} ${message.location().url}`);
        });
        return page;
      });
      const seen = [...problems];
      await Promise.all(pages.map((page) => page.close()));
      expect(seen).toEqual([]);
    },
  })
  .skipIf(skipped).concurrent;

export const button = (within: Page | Locator, name: string) => within.getByRole("button", { name, exact: true });
export const link = (within: Page | Locator, name: string) => within.getByRole("link", { name, exact: true });
export const field = (within: Page | Locator, label: string) => within.getByLabel(label, { exact: true });
export const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });
export const sees = (within: Page | Locator, text: string | RegExp) => within.getByText(text).first().waitFor();

export const rowsOf = (page: Page) => page.locator("tbody tr");

/** Waits until the table has exactly these rows, from the top, each holding its text. */
export const seesRows = (page: Page, texts: string[]) =>
  until(`the rows ${texts}`, async () => {
    const rows = await rowsOf(page).allTextContents();
    return rows.length === texts.length && rows.every((row, index) => row.includes(texts[index]));
  });

/** The error that a screen reader would read with this input. */
export async function errorBeside(input: Locator) {
  await input.and(input.page().locator("[aria-invalid]")).waitFor();
  const [errorId] = (await input.getAttribute("aria-describedby")).split(" ");
  return input.page().locator(`[id="${errorId}"]`).textContent();
}

export async function unfold(page: Page, ...summaries: string[]) {
  for (const summary of summaries) await page.locator("summary").getByText(summary, { exact: true }).click();
}

/** Reads the secret that a dialog shows, and closes the dialog. */
export async function takeSecret(page: Page) {
  await sees(page, "shown only this once");
  const secret = await page.getByRole("dialog").locator("code").first().textContent();
  await button(page, "Done").click();
  expect(await page.content()).not.toContain(secret);
  return secret;
}

/** Holds the key as its form would, which saves every test the sign-in page. */
export async function openWithKey(page: Page, account: { api_key: string }, path = "/dashboard") {
  await page.addInitScript(`sessionStorage.setItem("anyhook.key", '{"apiKey":"${account.api_key}"}')`);
  await page.goto(path);
  await page.getByRole("navigation").waitFor();
}

export async function submitCredentials(page: Page, submit: string, email: string, password = PASSWORD) {
  await field(page, "Email").fill(email);
  await field(page, "Password").fill(password);
  await button(page, submit).click();
}

export const newEmail = () => `${randomUUID()}@example.com`;

export async function claim(page: Page) {
  await button(page, "Claim endpoint").click();
  await heading(page, "Events").waitFor();
}

/** Checks what is on screen with axe, in light and in dark, and that it fits a phone's width. */
export async function expectAccessible(page: Page) {
  await page.getByRole("status", { name: "Loading" }).first().waitFor({ state: "detached" });
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(`${AXE_SOURCE}; null`);
  // Only contrast differs between the two.
  const runs = { light: {}, dark: { runOnly: ["color-contrast", "link-in-text-block"] } };
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    const options = JSON.stringify({ ...runs[colorScheme], preload: false, resultTypes: ["violations"] });
    const violations = await page.evaluate(`axe.run(${options}).then(({ violations }) =>
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + ": " + html)))`);
    expect(violations, `${page.url()} in ${colorScheme}`).toEqual([]);
  }
  const size = page.viewportSize();
  await page.setViewportSize({ width: 375, height: size.height });
  expect(await page.evaluate("document.documentElement.scrollWidth"), page.url()).toBeLessThanOrEqual(375);
  await page.setViewportSize(size);
}
