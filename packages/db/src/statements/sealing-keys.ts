import type { Database } from "../database.ts";
import { scalarOf } from "./call.ts";

/** Records the first key as in use. Returns the ids of keys that stored data needs and the list lacks. */
export function registerSealingKey(db: Database, keyIds: string[]): Promise<string[]> {
  return scalarOf(db, "select register_sealing_key($1)", [keyIds]);
}

export function listSealingKeys(db: Database): Promise<string[]> {
  return scalarOf(db, "select array(select key_id from sealing_keys)", []);
}
