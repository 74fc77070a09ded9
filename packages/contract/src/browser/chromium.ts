import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const chromiumPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((directory) => ["chromium", "chromium-browser"].map((name) => join(directory, name)))
  .find(existsSync);

export function launchChromium() {
  if (!chromiumPath) throw new Error("Chromium is not on PATH. On Debian: apt-get install chromium");
  // Without these it calls home at every start.
  const offline = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
  return chromium.launch({ executablePath: chromiumPath, args: [...offline, "--disable-gpu", "--no-first-run"] });
}
