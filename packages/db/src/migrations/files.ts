import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export interface Migration {
  number: number;
  name: string;
  sql: string;
  sha256: string;
  /** Git on Windows may have given the release that applied it the same file with CRLF. */
  sha256WithCrlf: string;
  /** Set for a file that holds one `create index concurrently`, which Postgres refuses inside a transaction. */
  index?: { name: string; table: string };
}

const CONCURRENT_INDEX = /^create (?:unique )?index concurrently "(?<name>\w+)" on "(?<table>\w+)"/im;

const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

export const readSql = (path: string) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");

/** The files named like `0017_what_it_does.sql`, in order. */
export function readMigrations(folder: string): Migration[] {
  const names = readdirSync(folder).filter((name) => /^\d{4}_.*\.sql$/.test(name));
  return names.sort().map((name, number) => {
    if (Number.parseInt(name, 10) !== number) throw new Error(`The migration ${name} should be number ${number}.`);
    const sql = readSql(join(folder, name));
    const index = CONCURRENT_INDEX.exec(sql)?.groups as Migration["index"];
    return { number, name, sql, sha256: sha256(sql), sha256WithCrlf: sha256(sql.replaceAll("\n", "\r\n")), index };
  });
}
