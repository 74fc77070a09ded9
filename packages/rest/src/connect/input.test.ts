// Nothing here makes a request, so the providers' own addresses can be named.
import { connectorNamed, readSettings } from "@anyhook/core";
import { expect, test } from "vitest";
import { chooseApiUrl, chooseTarget, connectInput } from "./input.ts";

const KEY = "rk_test_theKey";

test("a key is the same however it was pasted", () => {
  const quoted = [`"${KEY}"`, `' ${KEY} '`, `\`${KEY}\``, `“${KEY}”`, `"${KEY}",`];
  const named = [`KEY = "${KEY}";`, `export STRIPE_KEY=${KEY}`, `Authorization: Bearer ${KEY}`, `\ufeff${KEY}\r\n`];
  for (const key of [...quoted, ...named]) expect(connectInput.parse({ key }).key, key).toBe(KEY);
});

test("a target is the same however it was pasted", async () => {
  const urls = ["https://gitlab.com/acme/site/-/hooks", "HTTPS://git.example/acme/site/?tab=readme#top"];
  const clones = ["git@gitlab.com:acme/site.git", "ssh://git@git.example:2222/acme/site.git"];
  for (const target of ["/acme/site/", "gitlab.com/acme/site", ...urls, ...clones])
    expect(await chooseTarget({ connector: connectorNamed("gitlab") }, { target }), target).toBe("acme/site");
});

test("a key is not sent to another server than the one that its target is on", () => {
  const settings = readSettings({ ANYHOOK_PUBLIC_URL: "https://hooks.example.com" }, 1);
  const apiOf = (name, fields, app?) => chooseApiUrl({ settings }, connectorNamed(name), fields, app).apiUrl;
  expect(apiOf("github", { target: "https://www.github.com/acme/site" })).toBe("https://api.github.com");
  expect(() => apiOf("github", { target: "https://git.example/acme/site" })).toThrow("target is on git.example");
  expect(() => apiOf("gitlab", { target: "git@git.example:acme/site.git" })).toThrow("api_url is required");

  const apiUrl = "https://git.example/api/v4";
  const app = { config: { registration: { provider: "gitlab", apiUrl } } };
  expect(apiOf("gitlab", { target: "git@ssh.git.example:acme/site", api_url: apiUrl })).toBe(apiUrl);
  expect(apiOf("gitlab", { target: "https://git.example/acme/site" }, app)).toBe(apiUrl);
  expect(() => apiOf("gitlab", { target: "https://gitlab.com/acme/site" }, app)).toThrow("target is on gitlab.com");
});
