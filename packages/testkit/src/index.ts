export * from "./client.ts";
export * from "./gitea.ts";
export * from "./percentile.ts";
export * from "./postgres.ts";
export * from "./receiver.ts";
export * from "./relay-process.ts";
export * from "./seeded.ts";
export * from "./wait.ts";
