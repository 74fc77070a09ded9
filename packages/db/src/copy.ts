import type { Driver } from "./database.ts";

const valuesOf = async <Value>(driver: Driver, text: string, params?: unknown[]) =>
  (await driver.query(text, params)).rows.map(([value]) => value as Value);

/** Every table, each after those that it refers to. */
export function listTables(driver: Driver): Promise<string[]> {
  return valuesOf(
    driver,
    `with recursive placed (id, depth) as (
       select oid, 0 from pg_class where relkind in ('r', 'p') and relnamespace = current_schema()::regnamespace
       union
       select conrelid, depth + 1 from placed join pg_constraint on contype = 'f' and confrelid = id and conrelid <> id)
     select id::regclass::text from placed group by id order by max(depth), 1`,
  );
}

export interface BatchLimits {
  rows: number;
  /** One row may be larger. */
  bytes: number;
}

/** The table's rows as lists of their addresses. Sizes are read first, since one row may hold a body of 100 MiB. */
async function* batchesOf(from: Driver, table: string, limits: BatchLimits): AsyncGenerator<string[]> {
  const [size] = await valuesOf<string>(
    from,
    `select coalesce(string_agg(format('coalesce(octet_length(%I), 0)', attname), ' + '), '0')
     from pg_attribute where attrelid = $1::text::regclass and atttypid = 'bytea'::regtype`,
    [table],
  );
  await from.query(`declare addresses cursor with hold for select ctid::text, ${size} from ${table}`);
  for (;;) {
    const rows = (await from.query(`fetch ${limits.rows} from addresses`)).rows as [address: string, bytes: number][];
    if (rows.length === 0) break;
    let batch: string[] = [];
    let batchBytes = 0;
    for (const [address, bytes] of rows) {
      if (batch.length > 0 && batchBytes + bytes > limits.bytes) {
        yield batch;
        [batch, batchBytes] = [[], 0];
      }
      batch.push(address);
      batchBytes += bytes;
    }
    yield batch;
  }
  await from.query("close addresses");
}

/**
 * Copies every row and sequence into a database that has had the same migrations and holds no data. Each driver
 * must be one connection, and nothing else may be writing. Fails unless every table ends with as many rows.
 */
export async function copyDatabase(
  from: Driver,
  to: Driver,
  limits: BatchLimits,
  onProgress: (copied: number, total: number, table: string) => void,
): Promise<void> {
  for (const table of await listTables(from)) {
    if (table === "schema_migrations") continue;
    const countIn = async (driver: Driver) => Number(await valuesOf(driver, `select count(*) from ${table}`));
    const total = await countIn(from);
    let copied = 0;
    // What its triggers would write is being copied too.
    await to.query(`alter table ${table} disable trigger user`);
    for await (const addresses of batchesOf(from, table, limits)) {
      const read = `select json_agg(t)::text from ${table} t where ctid = any($1::text[]::tid[])`;
      await to.query(
        `insert into ${table} overriding system value select * from json_populate_recordset(null::${table}, $1)`,
        await valuesOf(from, read, [addresses]),
      );
      copied += addresses.length;
      onProgress(copied, total, table);
    }
    if ((await countIn(to)) !== total) throw new Error(`The copy of ${table} does not have its ${total} rows.`);
    await to.query(`alter table ${table} enable trigger user`);
    await to.query(`analyze ${table}`);
  }

  const sequences = await from.query(
    "select sequencename::text, last_value::text from pg_sequences where schemaname = current_schema() and last_value is not null",
  );
  for (const sequence of sequences.rows) await to.query("select setval($1, $2)", sequence);
}
