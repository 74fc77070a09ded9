import { type Environment, newAdminToken, newEncryptionKey, SettingError } from "@anyhook/core";
import { secretsOf, WORKERS, type WorkerName } from "./project.ts";

const KEY = "ANYHOOK_ENCRYPTION_KEY";
const TOKEN = "ANYHOOK_ADMIN_TOKEN";

export interface Deployed {
  /** The names of each Worker's secrets. Their values cannot be read back. */
  secretNames: Record<WorkerName, string[]>;
  /** The ids of the keys that have sealed data in the database. */
  keyIds: string[];
}

/**
 * Which secrets each Worker is sent, and which of them were made just now. A Worker that has an encryption
 * key is never sent one, and a new key is made only for a database that has never had one.
 */
export function planSecrets(env: Environment, givenKeyIds: string[] | undefined, deployed: Deployed) {
  const lackingKey = WORKERS.filter((worker) => !deployed.secretNames[worker].includes(KEY));
  const made: Record<string, string> = {};

  if (lackingKey.length < WORKERS.length && deployed.keyIds.length === 0) {
    throw new SettingError("DATABASE_URL", "names a new database, but the Workers already serve another one.");
  }
  if (
    givenKeyIds &&
    deployed.keyIds.length > 0 &&
    [...givenKeyIds].sort().join() !== [...deployed.keyIds].sort().join()
  ) {
    throw new SettingError(KEY, "differs from the key that the stored data uses, and a deploy never replaces a key.");
  }
  if (!givenKeyIds && lackingKey.length > 0) {
    if (deployed.keyIds.length > 0) {
      throw new SettingError(
        KEY,
        `is needed for the ${lackingKey[0]} Worker. Set it to the key that the first run printed.`,
      );
    }
    made[KEY] = newEncryptionKey();
  }
  if (!secretsOf(env, "api")[TOKEN] && !deployed.secretNames.api.includes(TOKEN)) made[TOKEN] = newAdminToken();

  const secretsFor = (worker: WorkerName) =>
    secretsOf({ ...env, ...made, ...(lackingKey.includes(worker) ? {} : { [KEY]: undefined }) }, worker);
  return { made, secretsFor };
}
