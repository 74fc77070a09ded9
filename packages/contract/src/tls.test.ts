import { once } from "node:events";
import { createServer } from "node:https";
import { selfSignedCertificate } from "@anyhook/testkit/certificate";
import { expect, inject } from "vitest";
import { answer, expectError, newAccount, test } from "./helpers.ts";

const onWorkers = inject("host")?.program === "edge";

test.runIf(onWorkers)("Workers refuse tls when it is saved", async () => {
  const { api, appPath } = await newAccount();
  const destination = { url: "https://localhost/", tls: { ca: "any" } };
  expectError(await api.post(`${appPath}/destinations`, destination), 400, "Cloudflare Workers cannot");
});

test.skipIf(onWorkers)(
  "a private authority and a client certificate reach a handler that needs both",
  async ({ onTestFinished }) => {
    const [ours, theirs] = [selfSignedCertificate(), selfSignedCertificate()];
    const server = createServer({ ...theirs, ca: ours.cert, requestCert: true }, (_, response) => response.end());
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close().closeAllConnections());
    const account = await newAccount();
    const { added } = await account.addDestination({ url: `https://127.0.0.1:${server.address().port}/` });
    const path = `${account.appPath}/destinations/${added.id}`;
    const tryWith = async (tls) => answer(await account.api.post(`${path}/test`, { tls }));

    // As they come out of an environment variable, a form's single line, and one file that holds both.
    const pasted = {
      ca: theirs.cert.replace(/\r?\n/g, "\\n"),
      key: ours.key.replaceAll("\n", " "),
      cert: ours.key + ours.cert,
    };
    const { tls } = answer(await account.api.patch(path, { tls: pasted })).destination;
    expect(tls).toEqual({
      ca: theirs.cert.replaceAll("\r", ""),
      cert: ours.cert.replaceAll("\r", ""),
      key: "********",
    });
    await account.reaches(await account.send(), "success");
    expect(await tryWith(tls)).toMatchObject({ succeeded: true });
    // The connection that is still open must not serve these.
    expect(await tryWith({ ca: tls.ca })).toMatchObject({ succeeded: false, response_status: null });
    expect((await tryWith(null)).error).toMatch(/self.signed/);

    for (const [fields, cause] of [
      [{ tls: { ca: "/etc/ssl/ca.pem" } }, "tls.ca must hold whole certificates"],
      [{ tls: { cert: ours.cert } }, "tls.key is required"],
      [{ tls: { cert: ours.cert, key: theirs.key } }, "tls.key is not the key"],
      [{ url: added.url.replace("https", "http") }, "does not use TLS"],
    ]) {
      expectError(await account.api.patch(path, fields), 400, cause);
    }
    expect(JSON.stringify(answer(await account.api.get("/audit")))).not.toContain(ours.key.split("\n")[1]);
  },
);
