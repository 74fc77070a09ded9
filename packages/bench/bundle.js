import { build } from "esbuild";

await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: [`src/${process.argv[2]}.ts`],
  outdir: "dist",
  bundle: true,
  format: "esm",
  platform: "node",
  external: ["amqplib", "pg", "undici", "@electric-sql/pglite"],
});
