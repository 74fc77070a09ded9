import { eq } from "drizzle-orm";
import type { Database } from "../database.ts";
import { idempotencyKeys } from "../schema/operations.ts";
import { now, orm } from "./orm.ts";

const isKey = (keyHash: Uint8Array) => eq(idempotencyKeys.keyHash, keyHash);

/** False where an earlier request has it. */
export async function takeIdempotencyKey(db: Database, keyHash: Uint8Array, requestHash: Uint8Array): Promise<boolean> {
  const taken = await orm(db)
    .insert(idempotencyKeys)
    .values({ keyHash, requestHash, createdAt: now(db) })
    .onConflictDoNothing()
    .returning({ createdAt: idempotencyKeys.createdAt });
  return taken.length > 0;
}

export async function findIdempotencyKey(db: Database, keyHash: Uint8Array) {
  return (await orm(db).select().from(idempotencyKeys).where(isKey(keyHash)))[0] ?? null;
}

export async function answerIdempotencyKey(db: Database, keyHash: Uint8Array, answer: object): Promise<void> {
  await orm(db).update(idempotencyKeys).set({ answer }).where(isKey(keyHash));
}

export async function freeIdempotencyKey(db: Database, keyHash: Uint8Array): Promise<void> {
  await orm(db).delete(idempotencyKeys).where(isKey(keyHash));
}
