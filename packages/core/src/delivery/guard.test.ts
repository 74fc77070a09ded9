// The guard is judged here as a pure function: nothing in this file opens a connection.
import fc from "fast-check";
import { expect, test } from "vitest";
import { addressRefusal, urlRefusal } from "./guard.ts";

const under = (privateDestinations) => ({ privateDestinations, ingestUrl: "https://hooks.example.com/in" });

test.each([
  "https://127.0.0.1/",
  "https://2130706433/",
  "https://0x7f.1/",
  "https://0.0.0.0/",
  "https://10.1.2.3/",
  "https://172.16.0.1/",
  "https://192.168.1.1/",
  "https://100.64.0.1/",
  "https://224.0.0.1/",
  "https://[::]/",
  "https://[::1]/",
  "https://[fd00::1]/",
  "https://[::ffff:10.0.0.1]/",
  "https://[64:ff9b::10.0.0.1]/",
  "https://[2002:a00:1::]/",
  "https://localhost/",
  "https://LOCALHOST./",
  "https://app.localhost/",
  "http://shop.example.com/",
])("%s needs private destinations to be allowed", (url) => {
  expect(urlRefusal(url, under(false))).toContain("ANYHOOK_ALLOW_PRIVATE_DESTINATIONS");
  expect(urlRefusal(url, under(true))).toBeNull();
});

test("link-local addresses are refused in every spelling, whatever is allowed", () => {
  fc.assert(
    fc.property(fc.nat(255), fc.nat(255), (c, d) => {
      const dotted = `169.254.${c}.${d}`;
      const hosts = [
        dotted,
        `${0xa9fe0000 + c * 256 + d}`,
        `[::ffff:${dotted}]`,
        `[64:ff9b::${dotted}]`,
        `[fe80::${c}:${d}]`,
      ];
      for (const host of hosts) expect(urlRefusal(`http://${host}/`, under(true))).toContain("link-local");
      expect(urlRefusal(`http://${dotted}/`, under([`${dotted}:80`]))).toContain("link-local");
      expect(addressRefusal(dotted, true)).toContain("link-local");
    }),
    { seed: 1 },
  );
});

test.each([
  "https://shop.example.com/hook?a=1",
  "https://93.184.216.34:8443/",
  "https://[2606:2800::1]/",
  "https://hooks.example.com/inbox",
])("%s is allowed", (url) => expect(urlRefusal(url, under(false))).toBeNull());

test("a list allows exactly its hosts and ports", () => {
  const settings = under(["localhost:3000", "billing.internal:80"]);
  expect(urlRefusal("http://localhost:3000/", settings)).toBeNull();
  expect(urlRefusal("http://billing.internal/", settings)).toBeNull();
  expect(urlRefusal("http://localhost:3001/", settings)).not.toBeNull();
  expect(urlRefusal("http://127.0.0.1:3000/", settings)).not.toBeNull();
});

test.each([
  ["shop.example.com/hook", "full URL"],
  ["ftp://shop.example.com/", "full URL"],
  ["https://user:pass/word@shop.example.com/", "%2F"],
  ["https://shop.example.com@hooks.example.com/in/account/app", "own ingest URL"],
  ["https://HOOKS.example.com:443/x/../in/account/app", "own ingest URL"],
])("%s is refused with its cause", (url, cause) => expect(urlRefusal(url, under(true))).toContain(cause));
