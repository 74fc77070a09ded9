import { expect } from "vitest";
import { newAccount, newReceiver } from "../helpers.ts";
import { startOAuth2Server } from "../kinds/token-servers.ts";
import {
  button,
  errorBeside,
  expectAccessible,
  field,
  openWithKey,
  sees,
  takeSecret,
  test,
  unfold,
} from "./harness.ts";

async function fill(page, texts) {
  for (const [label, text] of Object.entries(texts)) await field(page, label).fill(text);
}

test("a handler behind OAuth2 is tested before it is saved, and keeps its secret through an edit", async ({
  open,
  onTestFinished,
}) => {
  const [account, tokens] = await Promise.all([newAccount(), startOAuth2Server()]);
  onTestFinished(tokens.close);
  const [handler, elsewhere] = await Promise.all([newReceiver(tokens.guard), newReceiver()]);
  const { token_url, client_id, client_secret, scope } = tokens.auth;
  const page = await open({ refusals: [400] });
  await openWithKey(page, account, `/dashboard${account.appPath}`);
  await button(page, "Add destination").click();
  await unfold(page, "Authentication");
  await field(page, "Method").selectOption("OAuth2");
  await fill(page, {
    URL: handler.url,
    "Token URL": token_url,
    "Client id": client_id,
    "Client secret": "wrong",
    Scope: scope,
  });
  await button(page, "Send a test").click();
  await sees(page, /The token server .* 401 \(invalid_client/);
  await expectAccessible(page);
  await fill(page, { "Client secret": client_secret });
  await button(page, "Send a test").click();
  await sees(page, "Accepted with 200");
  await button(page, "Add").click();
  await takeSecret(page);

  await button(page, "Edit").click();
  await unfold(page, "Timeout and retries");
  await fill(page, { URL: elsewhere.url, "Never retry on": "400 410" });
  await button(page, "Save").click();
  expect(await errorBeside(field(page, "Client secret"))).toMatch(/^Client secret must be given again/);
  await fill(page, { URL: `${handler.url}/moved` });
  await button(page, "Save").click();
  await sees(page, "OAuth2 authentication · no retry on 400, 410");
  await account.reaches(await account.send(), "success");
});

test("the form follows the kind", async ({ open }) => {
  const stores = (_, response) => void response.writeHead(200, { etag: '"1"' }).end();
  const [account, bucket] = await Promise.all([newAccount(), newReceiver(stores)]);
  const page = await open();
  await openWithKey(page, account, `/dashboard${account.appPath}`);
  await button(page, "Add destination").click();
  await field(page, "Deliver to").selectOption("RabbitMQ");
  await fill(page, { Exchange: "left behind" });
  await field(page, "Deliver to").selectOption("An S3 bucket");
  await fill(page, { "Bucket URL": bucket.url, "Access key id": "id", "Secret access key": "secret", Region: "auto" });
  await button(page, "Add").click();
  await takeSecret(page);
  await button(page, "Edit").click();
  await button(page, "Send a test").click();
  await sees(page, "Accepted with 200");
  expect(bucket.requests).toMatchObject([{ method: "PUT" }]);
  expect((await account.app()).destinations).toMatchObject([{ kind: "s3", exchange: null, resign: true }]);

  const code = 'addHandler("transform", (request) => { console.log("looking"); return request.body.data.object })';
  await account.api.patch(`${account.appPath}/destinations/${(await account.app()).destinations[0].id}`, {
    transform: { code },
  });
  await page.reload();
  await button(page, "Edit").click();
  await button(page, "Send a test").click();
  await sees(page, /Nothing was sent. The script failed/);
  await sees(page, "looking");
  await button(page, "Send without the script").click();
  await sees(page, "Accepted with 200");
});
