packages:
  - apps/*
  - packages/*
  - examples

# A fresh clone needs no separate install step.
verifyDepsBeforeRun: install
shellEmulator: true

allowBuilds:
  esbuild: true
  workerd: true
  # Ships prebuilt; its script would only try to compile it.
  sharp: false
  # A test oracle, whose script only sets up its own repository.
  stream-chat: false

catalog:
  # The root package.json repeats the first two, since npm cannot read a catalog.
  # Exact: the fsync repair in the embedded database leans on this version's internals.
  "@electric-sql/pglite": 0.6.4
  # Exact: 1.6.0 crashes Node 20 as it loads.
  fs-native-extensions: 1.5.0
  "@cloudflare/workers-types": ^4.20260426.1
  # Exact: the snapshots in packages/sandbox lean on how this build lays out its memory.
  "@jitl/quickjs-wasmfile-release-sync": 0.32.0
  hono: ^4.13.28
  lru-cache: ^11.6.8
  pg: ^8.23.1
  "@types/pg": ^8.23.1
  undici: ^7.30.4
  stripe: ^23.4.0

patchedDependencies:
  # Gives workerd V8's `--single-threaded-gc`. Without it, the main thread can spin for ever waiting for a helper thread
  # to sweep, while every helper waits for the main thread. Later Miniflares take V8 flags, but need Node 22.
  miniflare@4.20260426.0: patches/miniflare@4.20260426.0.patch
