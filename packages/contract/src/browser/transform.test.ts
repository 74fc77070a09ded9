import { expect } from "vitest";
import { JSON_TYPE, newRoute } from "../helpers.ts";
import { button, expectAccessible, field, link, openWithKey, sees, test, unfold } from "./harness.ts";

test("a script is written against stored events, saved, and seen on an event's page", async ({ open }) => {
  const route = await newRoute();
  const send = (body) => route.send(JSON.stringify(body), JSON_TYPE);
  for (const type of ["ping", "broken"]) await send({ type });
  await send({ type: "order.paid", id: "o_1", customer: { name: "Ada", email: "ada@example.com" } });
  const page = await open({ refusals: [400] });
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await openWithKey(page, route, `/dashboard/apps/${route.app_slug}`);
  await link(page, "Transform").waitFor();
  expect(loaded.join()).not.toContain("transform-editor");
  await link(page, "Transform").click();

  async function write(code) {
    for (const keys of ["ControlOrMeta+a", "Delete"]) await field(page, "Script").press(keys);
    await page.keyboard.insertText(code);
  }
  const result = page.locator("section.card", { hasText: "What would be sent" });
  await sees(result, "Unchanged");
  const STARTERS = {
    "A Slack message": "*order.paid*: o_1",
    "A form to JSON": "Unchanged",
    "A Discord message": "**order.paid**",
    "Drop fields": "Ada",
  };
  for (const [name, shown] of Object.entries(STARTERS)) {
    await field(page, "Start from").selectOption(name);
    await sees(result, shown);
  }
  expect(await result.textContent()).not.toContain("ada@example.com");

  await write("// Broken\nlet = = 1");
  await sees(result, /SyntaxError.*line 2/);
  expect(
    await page
      .locator(".cm-lintRange-error")
      .allTextContents()
      .then((parts) => parts.join("")),
  ).toBe("let = = 1");
  await button(page, "Save").click();
  await sees(page, /Not saved\. .*line 2/);

  await unfold(page, "Variables");
  await field(page, "The script's process.env").fill('GREETING="hi"');
  await write(`addHandler("transform", ({ body }) => {
    if (body.type === "ping") return null;
    console.log("for", body.customer.name);
    return { body: { text: process.env.GREETING + " <b>" + body.customer.name } };
  });`);
  await sees(result, "for Ada");
  await button(page, "Try on recent events").click();
  await sees(page, "Of 3 events: 1 changed, 0 unchanged, 1 skipped, 1 failed.");
  await expectAccessible(page);
  await button(page, "broken").click();
  await sees(result, /TypeError.*line 3/);
  await button(page, "Save").click();
  await sees(page, "Saved, and in use");

  const id = await send({ customer: { name: "Ben" } });
  await page.goto(`/dashboard/events/${id}`);
  for (const shown of ["What the script sent", "hi <b>Ben", "for Ben"]) await sees(page, shown);
  await expectAccessible(page);
  await link(page, "Open in the editor").click();
  await sees(result, "hi <b>Ben");
  await button(page, "Remove").click();
  await button(page, "Remove script").click();
  await sees(page, "Not saved");
  expect((await route.app()).destinations[0].transform).toBeNull();
});
