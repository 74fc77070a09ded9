import { defineConfig } from "vitest/config";
import { findPostgres } from "./packages/testkit/src/postgres.ts";
import { QUICK_START_FLAGS } from "./packages/testkit/src/relay-process.ts";
import { SlowestFirst } from "./packages/testkit/src/slowest-first.ts";

/** Files are named by patterns that start at `folder` and leave out `.test.ts`. */
interface Project {
  name: string;
  folder: string;
  /** Unless given, every test file in the folder. */
  files?: string[];
  /** The files that it leaves to another project. */
  except?: string[];
  /** The files that it runs in `pnpm test:long` and not in `pnpm test`, besides those named `*.long.test.ts`. */
  long?: string[];
  /** The files that it runs only in `pnpm test:extra`, which CI has no time for. Most repeat what another project runs. */
  extra?: string[];
  /** For the contract suite: the relay to start. With no `program`, it uses the one at CONTRACT_URL. */
  relay?: { program?: "node" | "edge"; database?: "postgres" | "embedded" };
  alias?: { find: RegExp; replacement: string }[];
}

const CONTRACT = "packages/contract/src";
const database = findPostgres() || process.env.CI ? "postgres" : "embedded";

// These try the dashboard's own code, on routes that other files try on each host.
const PAGES_ONLY = "browser/{management,delivery-control,payloads,jobs,transform}";
// So does this one, which is always among the long ones.
const FORM = "browser/destination-form.long";
// The command, the SDK and the example handlers are the same whichever host they talk to.
const CLIENTS = ["clients/*", "examples"];
// The drill takes 30 seconds, so only workerd waits for it. Node has it on a controlled clock, in clock.test.ts.
const DRILL = "browser/drill.long";

const onNode: Project = {
  name: database,
  folder: CONTRACT,
  relay: { program: "node", database },
  except: [DRILL],
  long: [PAGES_ONLY, "browser/access", "{dense-bodies,overload,examples}"],
  extra: ["browser/{public-path,teams}", "clients/export.long"],
};

/** Node's code is the same on both databases, so the second one repeats only the files that lean on SQL. */
const alsoOnEmbedded: Project = {
  name: "embedded",
  folder: CONTRACT,
  relay: { program: "node", database: "embedded" },
  files: [
    "{quickstart,delivery,duplicates,retries,control,pull,replay,range-replay,event-log,plans,jobs,selection,recovery}",
    "batches",
  ],
  extra: ["{retries,control,pull,replay,range-replay,event-log,plans,jobs,selection,recovery}", "batches"],
};

const onWorkers: Project = {
  name: "edge",
  folder: CONTRACT,
  relay: { program: "edge", database },
  except: [PAGES_ONLY, FORM, ...CLIENTS],
  // `pnpm test` keeps an event's path, where the hosts differ. The rest is mostly code that they share.
  long: [
    "{sending-options,authentication,tls,kinds/saving}",
    "{apps,filters,range-replay,senders,sender-options,listen,reconcile}",
    "{overload,neighbours,dense-bodies,rights}",
  ],
  extra: [
    "{browser/{access,teams,outage,public-path,connect.long},company/*}",
    "{access,claim,sign-in,settings,admin,plans,destinations,providers,providers.long}",
    "{members,audit,mcp,connect,gitea.long,put-app}",
  ],
};

const parts: Project = {
  name: "parts",
  folder: "{apps,packages}",
  files: ["*/src/**/*"],
  except: ["{contract,upgrade}/**/*"],
  // Each starts several relays, or loads many libraries.
  long: ["server/src/{backup,lifecycle,secrecy}", "edge/src/dev", "providers/src/sdks"],
  extra: ["edge/src/{deploy,deploy-twice}"],
};

const providersInWorkerd: Project = {
  name: "providers in workerd",
  folder: "packages/providers/src",
  files: ["{vectors,conformance,properties}", "schemes/guards"],
  long: ["schemes/guards"],
  extra: ["properties"],
  alias: [
    {
      find: /^\.\.?\/inspect\.ts$/,
      replacement: `${import.meta.dirname}/packages/providers/src/inspect-in-workerd.fixture.ts`,
    },
  ],
};

const projects: Project[] = process.env.CONTRACT_URL
  ? [{ name: "external", folder: CONTRACT, relay: {} }]
  : [parts, providersInWorkerd, onNode, ...(database === "postgres" ? [alsoOnEmbedded] : []), onWorkers];

/** `pnpm test` passes the mode `quick`, and the other two sets their names. With no mode, all three run. */
function configure(project: Project, mode: string) {
  const { name, folder, files = ["**/*"], except = [], long = [], extra = [], relay, alias } = project;
  const paths = (patterns: string[]) => patterns.map((pattern) => `${folder}/${pattern}.test.ts`);
  const longFiles = [...long, ...files.filter((pattern) => pattern.endsWith("*")).map((pattern) => `${pattern}.long`)];
  const [included, left] = { quick: [files, [...longFiles, ...extra]], long: [longFiles, extra], extra: [extra, []] }[
    mode
  ] ?? [files, []];
  return {
    resolve: { alias },
    test: {
      name,
      include: paths(included),
      exclude: ["**/node_modules/**", ...paths([...except, ...left])],
      // The other projects' fixtures add hooks as they load, so each of their files must load them again.
      // A file in `parts` that needs a module's first state calls `vi.resetModules` itself.
      provide: { ...relay, freshModules: name !== parts.name },
      globalSetup: relay && `${CONTRACT}/global-setup.ts`,
      // Files take turns in a process, so that it loads each library once. The setup file keeps them apart.
      isolate: false,
      setupFiles: "packages/testkit/src/before-each-file.ts",
      execArgv: QUICK_START_FLAGS,
      // Limits that end a hang. No test measures time.
      testTimeout: 360_000,
      hookTimeout: 120_000,
    },
  };
}

export default defineConfig(({ mode }) => ({
  test: {
    globalSetup: "packages/testkit/src/global-setup.ts",
    // More than there are cores, as most tests spend their time waiting on a relay.
    maxWorkers: 6,
    sequence: { sequencer: SlowestFirst },
    projects: projects.filter(({ extra }) => extra || mode !== "extra").map((project) => configure(project, mode)),
  },
}));
