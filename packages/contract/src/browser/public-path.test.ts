import { once } from "node:events";
import { createServer, request } from "node:http";
import { startRelay } from "@anyhook/testkit";
import { expect, inject } from "vitest";
import { button, claim, heading, link, newEmail, sees, seesRows, submitCredentials, test } from "./harness.ts";

const host = inject("host");

test("behind a proxy that takes the public URL's path off, the dashboard, sign-in and links work", async ({
  open,
  skip,
  onTestFinished,
}) => {
  skip(!host, "needs a relay of its own");
  const outsidePath = [];
  const proxy = createServer((incoming, outgoing) => {
    const { url, method, headers } = incoming;
    const [, rest] = /^\/my\/hooks(?:\/|$)(.*)/.exec(url) ?? [];
    if (rest === undefined) return outsidePath.push(url) && outgoing.writeHead(404).end();
    const upstream = request(`${relay.url}/${rest}`, { method, headers, agent: false }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(upstream.on("error", () => outgoing.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => proxy.close().closeAllConnections());
  const publicUrl = `http://127.0.0.1:${proxy.address().port}/my/hooks`;
  const relay = await startRelay(host, {
    ANYHOOK_PUBLIC_URL: publicUrl,
    ANYHOOK_SIGNUP: "open",
    ANYHOOK_GITHUB_CLIENT_ID: "id",
    ANYHOOK_GITHUB_CLIENT_SECRET: "secret",
  });
  onTestFinished(relay.remove);

  // Signing out reloads what is on screen.
  const page = await open({ refusals: [401] });
  await page.goto(publicUrl);
  await sees(page, `curl -X POST ${publicUrl}/api/v1/quickstart`);
  await button(page, "Create an endpoint").click();
  await button(page, "Send a sample event").click();
  await seesRows(page, ["hello.world"]);
  await link(page, "Claim it to keep it").click();
  await page.reload();
  await submitCredentials(page, "Create account", newEmail());
  await claim(page);

  await page.goto(`${publicUrl}/dashboard?q=hello`);
  await page.waitForURL(/\?q=hello&account=[\w-]+$/);
  const logUrl = page.url();
  await link(page, "hello.world").click();
  await page.reload();
  await heading(page, "Body").waitFor();
  const links = await page.locator("a:not(.skip-link)").evaluateAll((all) => all.map(({ href }) => href));
  expect(links).toEqual(expect.arrayContaining([logUrl, `${publicUrl}/openapi.json`]));
  expect(links.filter((href) => !href.startsWith(`${publicUrl}/`))).toEqual([]);
  await button(page, "Sign out").click();
  await button(page, "Continue with GitHub").waitFor();
  expect(outsidePath).toEqual([]);

  const social = await fetch(`${publicUrl}/api/auth/sign-in/social`, { method: "POST", body: '{"provider":"github"}' });
  const redirectUri = new URL((await social.json()).url).searchParams.get("redirect_uri");
  expect(redirectUri).toBe(`${publicUrl}/api/auth/callback/github`);

  // Past the proxy, as through a forwarded port.
  await page.goto(`${relay.url}/dashboard`);
  await button(page, "Continue with GitHub").waitFor();
  expect(page.url()).toBe(`${relay.url}/my/hooks/dashboard`);
});
