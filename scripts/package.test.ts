// `pnpm check:package`: installs the last commit as a user would. It needs the registry, so `pnpm test` leaves it out.
import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { freePort, launch, ROOT, temporaryDirectory } from "../packages/testkit/src/index.ts";

// A user has none of this checkout's programs.
const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !folder.includes("node_modules"))
  .join(delimiter);

async function run(cwd, file, ...args) {
  const { stdout } = await promisify(execFile)(file, args, { cwd, env: { ...process.env, PATH, NODE_PATH: "" } }).catch(
    (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
  );
  return stdout.trim();
}

const SOURCES = {
  async tarball(folder) {
    await run(folder, "git", "clone", "--quiet", ROOT, "clone");
    await run(join(folder, "clone"), "npm", "pack", "--pack-destination", folder);
    return join(folder, `${manifest.name}-${manifest.version}.tgz`);
  },
  git: async () => `git+${pathToFileURL(ROOT)}`,
};

const PROGRAM = `
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { createClient } from "anyhook-relay/client";
import { verify } from "anyhook-relay/verify";

const client = createClient({ baseUrl: process.argv[2]! });
let secret: string | undefined;
const server = createServer(async (request, response) => {
  const delivery = await verify(request, { secret });
  // @ts-expect-error: an id is text
  delivery.eventId satisfies number;
  console.log(delivery.text());
  response.setHeader("connection", "close").end();
  server.close();
});
server.listen(0, "127.0.0.1", async () => {
  const destination_url = "http://127.0.0.1:" + (server.address() as AddressInfo).port;
  const account = await client.call("POST /quickstart", { body: { destination_url } });
  // @ts-expect-error: there is no such field
  account.inboundUrl;
  secret = account.signing_secret!;
  const owner = createClient({ baseUrl: process.argv[2]!, apiKey: account.api_key });
  const code = 'addHandler("transform", (request) => ({ ...request, body: request.body + "ed" }))';
  const destinations = [{ url: destination_url, transform: { code } }];
  await owner.call("PATCH /apps/{slug}", { params: { slug: account.app_slug }, body: { destinations } });
  await fetch(account.inbound_url, { method: "POST", body: "relay" });
});
`;

async function compileProgram(project) {
  writeFileSync(join(project, "program.mts"), PROGRAM);
  const options = [
    "--strict",
    "--target",
    "es2022",
    "--types",
    "node",
    "--typeRoots",
    join(ROOT, "node_modules/@types"),
  ];
  const tsc = (...args) => run(project, join(ROOT, "node_modules/.bin/tsc"), "program.mts", ...options, ...args);
  await tsc("--module", "esnext", "--moduleResolution", "bundler", "--noEmit");
  await tsc("--module", "nodenext");
}

async function expectDashboard(url) {
  const page = await (await fetch(`${url}/dashboard`)).text();
  const [, script] = /<script[^>]* src="(\/assets\/[^"]+)"/.exec(page);
  const { status, headers } = await fetch(url + script);
  expect([status, headers.get("content-type")]).toEqual([200, expect.stringContaining("javascript")]);
}

/** The importer is in a file of its own, which the package must hold too. */
async function expectImporter(project) {
  const destination = { name: "billing", config: { url: "https://billing.example.com" } };
  writeFileSync(
    join(project, "list.json"),
    JSON.stringify([{ source: { name: "shop", type: "STRIPE" }, destination }]),
  );
  const command = join(project, "node_modules/.bin/anyhook");
  expect(await run(project, command, "config", "import", "hookdeck", "list.json")).toContain("source: stripe");
}

test.for(Object.keys(SOURCES))(
  "installed from %s, it runs a script, imports, serves the dashboard and has types",
  async (source) => {
    const folder = temporaryDirectory();
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const project = join(folder, "project");
    mkdirSync(project);
    await run(project, "npm", "install", "--prefix", project, await SOURCES[source](folder));
    rmSync(join(folder, "clone"), { recursive: true, force: true });

    const notices = readFileSync(join(project, "node_modules/anyhook-relay/dist/THIRD-PARTY-NOTICES.txt"), "utf8");
    for (const name of ["hono", "react-dom", "@jitl/quickjs-wasmfile-release-sync"])
      expect(notices).toContain(`=\n\n${name} `);
    await compileProgram(project);
    await expectImporter(project);
    const settings = { PORT: `${await freePort()}`, ANYHOOK_DATA_DIR: join(project, ".anyhook") };
    const relay = await launch([join(project, "node_modules/.bin/anyhook"), "serve"], settings);
    onTestFinished(() => relay.signal("SIGTERM"));
    expect(await run(project, process.execPath, "program.mjs", relay.url)).toBe("relayed");
    await expectDashboard(relay.url);
  },
);

test("the package depends on the versions that the tests run on", () => {
  const catalog = readFileSync(join(ROOT, "pnpm-workspace.yaml"), "utf8").replaceAll('"', "");
  for (const [name, version] of Object.entries(manifest.dependencies))
    expect(catalog).toContain(`${name}: ${version}\n`);
});
