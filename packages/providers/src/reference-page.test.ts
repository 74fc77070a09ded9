import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeProviders } from "./index.ts";
import { detailsPage, guidePage } from "./reference-page.ts";

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");

test("the providers' pages are up to date; if not, run this package's docs:generate script", async () => {
  const guide = guidePage(read("docs/providers.md"), describeProviders());
  await expect(guide).toMatchFileSnapshot("../../../docs/providers.md");
  await expect(detailsPage(describeProviders())).toMatchFileSnapshot("../../../docs/provider-details.md");
  expect(read("README.md")).toContain(`${guide.match(/^\| \[`/gm).length} providers`);
});
