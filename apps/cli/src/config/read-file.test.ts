// biome-ignore-all lint/suspicious/noTemplateCurlyInString: This is the file's own syntax.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readSettings } from "@anyhook/core";
import { createRest } from "@anyhook/rest";
import { temporaryDirectory } from "@anyhook/testkit";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { readConfiguration } from "./read-file.ts";
import { configurationText } from "./write-file.ts";

const api = createRest({ settings: readSettings({ ANYHOOK_PUBLIC_URL: "https://hooks.example.com" }, 1) }, {});
const schema = await (await api.request("/api/v1/config/schema")).json();
const folder = temporaryDirectory();
afterAll(() => rmSync(folder, { recursive: true }));

function read(content, env = {}) {
  writeFileSync(join(folder, "anyhook.yaml"), content);
  return readConfiguration(join(folder, "anyhook.yaml"), schema, env);
}
const withDestination = (lines) =>
  `apps:\n  shop:\n    destinations:\n      main:\n        ${lines.replaceAll("\n", "\n        ")}\n`;

const FILE = `# Shared settings
x-usual: &usual
  timeout_s: \${TIMEOUT}
  resign: \${RESIGN:-false}
  max_concurrency: "5"
apps:
  2024:
    source: meta
    provider_secrets: [00123, 1e3, 12345678901234567890]
    provider_options: {verify_token: 1.10}
    retention_days:
    destinations:
      1:
        <<: *usual
        max_concurrency: 2 # This one wins
        headers: {x-on: True, x-text: "$\${KEPT}"}
        filter: {body: {id: 9007199254740993, zip: 01234, n: 5, gone: null}}
        transform:
          code: |
            \`\${own}\`
`;

test.for([
  ["plain", FILE],
  ["with CRLF and a byte-order mark", `\ufeff${FILE.replaceAll("\n", "\r\n")}`],
  ["by PowerShell", Buffer.from(`\ufeff${FILE}`, "utf16le")],
])("a file saved %s gives each value as it is meant", ([, content]) => {
  expect(read(content, { TIMEOUT: "30\n" }).apps).toEqual({
    2024: {
      source: "meta",
      provider_secrets: ["00123", "1e3", "12345678901234567890"],
      provider_options: { verify_token: "1.10" },
      destinations: [
        {
          ...{ name: "1", timeout_s: 30, resign: false, max_concurrency: 2 },
          headers: { "x-on": "True", "x-text": "${KEPT}" },
          filter: { body: { id: "9007199254740993", zip: "01234", n: 5, gone: null } },
          transform: { code: "`${own}`\n" },
        },
      ],
    },
  });
});

test.for([
  [withDestination("url: a\nurl: hunter2"), 6, "url is given more than once"],
  ['{"apps": {\n"a": {},\n"a": {}}}', 3, '"a" is given more than once'],
  [withDestination("url: a\nevent_type: [a]"), 6, "main.event_type is not a known field. Did you mean event_types?"],
  [withDestination("maxConcurrency: 1"), 5, "Did you mean max_concurrency?"],
  [withDestination("timeout: 1"), 5, "Did you mean timeout_s?"],
  [withDestination("auth:\n  type: basic\n  pasword: hunter2"), 7, "Did you mean password?"],
  [`x-a: &a\n  dely: 1s\n${withDestination("<<: *a")}`, 2, "Did you mean delay?"],
  [withDestination("url: ${EMPTY}"), 5, "needs the variable EMPTY"],
  [withDestination("url: ${ hunter2 }"), 5, "begins no variable"],
  ["apps:\n  shop:\n    provider_secrets: [$GITHUB_SECRET]", 3, "without braces"],
  [withDestination("headers:\n  authorization: Bearer $TOKEN"), 6, "without braces"],
  [withDestination("event_types: [${A}]"), 5, "a variable needs quotes"],
  [withDestination("event_types: [*.paid]"), 5, "put it in quotes"],
  [withDestination("event_types: invoice.paid"), 5, "must be a list"],
  [withDestination("url: !hunter2"), 5, "Put it in quotes"],
  [withDestination("url: |hunter2"), 5, "Block scalar"],
  [withDestination("enabled: no"), 5, "must be true or false"],
  [withDestination("filter: &a {body: *a}"), 5, "inside itself"],
  [withDestination("transform:\n  file: absent.js"), 6, "absent.js cannot be read"],
  [withDestination("url:\u00a0a\ndelay: 1s"), 5, "no-break space"],
  ["apps:\n\tshop:", 2, "Tabs"],
  ["apps: {}\n---\napps: {}", 2, "second document"],
  ["apps:\n", 1, "apps is required"],
  ["", 1, "The file must be a map"],
])("%j is refused on line %i", ([content, line, words]) => {
  let problems = [];
  try {
    read(content, { EMPTY: "" });
  } catch (error) {
    problems = error.details;
  }
  expect(problems).toEqual([expect.stringContaining(`anyhook.yaml, line ${line}: `)]);
  expect(problems[0]).toContain(words);
  expect(problems[0]).not.toContain("hunter2");
});

test("any text that is written is read back the same", () => {
  const pieces = [..."$${}<\n\r\t #:-'\"\\01ae.*\u0085\u2028\u202e\ufeffé", "${", "<<", "null"];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(text, text, (name, value) => {
      const destinations = [{ name, filter: { body: { [name]: [value] } }, transform: { code: value } }];
      const apps = { shop: { reply: { body: value }, destinations } };
      expect(read(configurationText({ apps }, { areSecretsStored: true }).text).apps).toEqual(apps);
    }),
    { seed: 1, numRuns: Number(process.env.RUNS ?? 150) },
  );
});
