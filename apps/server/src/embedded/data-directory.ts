import { existsSync, mkdirSync, openSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Environment, newAdminToken, newEncryptionKey, SettingError } from "@anyhook/core";
import { syncPath, writeSecretFile } from "../durable-files.ts";

export interface DataDirectory {
  databasePath: string;
  /** Where the admin token is kept, unless the environment gives one. */
  adminTokenPath: string | undefined;
  /** The settings that the environment left unset and the directory supplies. */
  secrets: Environment;
}

export const dataDirectoryPath = (env: Environment) => resolve(String(env.ANYHOOK_DATA_DIR ?? "").trim() || ".anyhook");

const isSet = (value: unknown) => String(value ?? "").trim() !== "";

/** PGlite would let two processes ruin one directory. The system frees this lock however its holder ends. */
async function lock(path: string): Promise<void> {
  // Native code, which a relay on Postgres never has to load.
  const { tryLock } = await import("fs-native-extensions");
  let locked: boolean;
  try {
    if (mkdirSync(path, { recursive: true, mode: 0o700 })) syncPath(dirname(path));
    locked = tryLock(openSync(join(path, "lock"), "a", 0o600));
  } catch (error) {
    throw new SettingError("ANYHOOK_DATA_DIR", `cannot be used: ${(error as Error).message}.`);
  }
  if (!locked) {
    throw new SettingError(
      "ANYHOOK_DATA_DIR",
      "is in use by another relay. Stop that one, or give this one its own directory and PORT.",
    );
  }
}

const movedMarkPath = (env: Environment) => join(dataDirectoryPath(env), "moved-to-postgres");

export function markAsMoved(env: Environment): void {
  writeSecretFile(movedMarkPath(env), "The relay will not start on the embedded database while this file is here.\n");
}

/** A relay on the old copy would repeat its waiting deliveries, and store new events where nobody looks for them. */
export function refuseIfMoved(env: Environment): void {
  const mark = movedMarkPath(env);
  if (!existsSync(mark)) return;
  const wayBack = `To go back to the embedded database as it was before the move, delete ${mark}.`;
  throw new SettingError("DATABASE_URL", `is required, as this relay's data was moved to Postgres. ${wayBack}`);
}

function readOrCreate(path: string, create: () => string): string {
  if (!existsSync(path)) writeSecretFile(path, `${create()}\n`);
  return readFileSync(path, "utf8");
}

/** Takes the directory for this process alone, until it ends. */
export async function openDataDirectory(env: Environment): Promise<DataDirectory> {
  const path = dataDirectoryPath(env);
  await lock(path);
  const databasePath = join(path, "database");
  const keyPath = join(path, "encryption-key");
  const adminTokenPath = isSet(env.ANYHOOK_ADMIN_TOKEN) ? undefined : join(path, "admin-token");

  const secrets: Record<string, string> = {};
  if (!isSet(env.ANYHOOK_ENCRYPTION_KEY)) {
    secrets.ANYHOOK_ENCRYPTION_KEY = readOrCreate(keyPath, () => {
      if (!existsSync(databasePath)) return newEncryptionKey();
      throw new SettingError("ANYHOOK_ENCRYPTION_KEY", `is needed to open the stored data, as ${keyPath} is missing.`);
    });
  }
  if (adminTokenPath) secrets.ANYHOOK_ADMIN_TOKEN = readOrCreate(adminTokenPath, newAdminToken);
  return { databasePath, adminTokenPath, secrets };
}
