import { expect, test } from "vitest";
import { describeProviders } from "./index.ts";
import { referencePage } from "./reference-page.ts";

test("docs/providers.md is up to date; if not, run this package's docs:generate script", async () => {
  await expect(referencePage(describeProviders())).toMatchFileSnapshot("../../../docs/providers.md");
});
