import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

// The headless shell is the same engine without the browser's own windows, so it comes first.
export const chromiumPath = ["chromium-headless-shell", "chromium", "chromium-browser"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((directory) => join(directory, name)))
  .find(existsSync);

// Without these it calls home at every start.
const OFFLINE_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

const DISABLED_FEATURES = [
  // Every window would load these unseen pages, which cost more than the dashboard does.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  // This list replaces Playwright's, so it repeats those that reach the network or affect navigation.
  "AimEnabled",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "SkipListAccountsWithoutGaiaCookies",
];

export function launchChromium() {
  if (!chromiumPath) throw new Error("Chromium is not on PATH. On Debian: apt-get install chromium");
  const args = [...OFFLINE_FLAGS, "--disable-gpu", `--disable-features=${DISABLED_FEATURES}`];
  return chromium.launch({ executablePath: chromiumPath, args });
}
