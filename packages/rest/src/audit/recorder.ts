import { randomUUID } from "node:crypto";
import {
  type AuditChanges,
  type AuditEntry,
  type AuditTarget,
  addToChain,
  auditRecord,
  faultOf,
  isId,
  isSlug,
  newId,
  type Relay,
  RelayError,
} from "@anyhook/core";
import { deleteUnchainedEntry, insertAuditEntry } from "@anyhook/db";
import type { Actor } from "../actor.ts";

/** It leaves out 32 random bits. */
const EVENT_ID_START_CHARS = 28;

interface CalledRoute {
  method: string;
  path: string;
  action?: string | null;
  mayChangeNothing?: true;
}

/** What the path names, if that is well formed. */
function targetOf(type: string, params: Record<string, string>): AuditTarget {
  const id = params.id && isId(params.id) ? params.id : null;
  const slug = params.slug?.trim().toLowerCase();
  return {
    type,
    id: id && type === "event" ? id.slice(0, EVENT_ID_START_CHARS) : id,
    app: slug && isSlug(slug) ? slug : undefined,
  };
}

/**
 * One call's entry in the audit log. No transaction spans a call, so the entry is stored before the change is tried, and
 * confirmed and chained after it. A refusal takes it back. After a fault or a crash nobody knows, so it stays, unconfirmed.
 */
export class AuditRecorder {
  readonly #relay: Relay;
  readonly #entry: Omit<AuditEntry, "secret">;
  readonly #isForChange: boolean;
  readonly #stored: { tenantId: string; id: string }[] = [];

  constructor(relay: Relay, actor: Actor, route: CalledRoute, params: Record<string, string>) {
    const action = route.action ?? `${route.method} ${route.path}`;
    this.#relay = relay;
    this.#isForChange = route.method !== "get" && route.action !== null && !route.mayChangeNothing;
    this.#entry = {
      actor: { type: actor.type, id: "id" in actor ? actor.id : null, name: actor.type === "key" ? actor.name : null },
      action,
      target: targetOf(action.split(".")[0] as string, params),
      changes: {},
      confirmed: false,
    };
  }

  get targetType(): string {
    return this.#entry.target.type;
  }

  /** Whether the call changes one destination or alert channel, and so no more than one set of their fields. */
  get isAboutDestination(): boolean {
    return ["destination", "alert_channel"].includes(this.targetType) && !this.#entry.action.endsWith(".apply");
  }

  /** Stores the entry, once. `invoke` does this for a route with a rung; any other calls it once it knows the account. */
  async begin(tenantId: string): Promise<void> {
    if (this.#stored.some((stored) => stored.tenantId === tenantId)) return;
    const { db, keyring, nowMs } = this.#relay;
    const { action, actor } = this.#entry;
    const id = newId(nowMs());
    const sealed = auditRecord.seal(keyring, tenantId, id, { ...this.#entry, secret: randomUUID() });
    await insertAuditEntry(db, { id, tenantId, action, actorId: actor.id, sealed });
    this.#stored.push({ tenantId, id });
  }

  /** Says what has just been changed. From here on the entry stays, even if the call ends in a refusal. */
  made(target: Partial<AuditTarget>, changes: AuditChanges = {}): void {
    Object.assign(this.#entry.target, target);
    Object.assign(this.#entry.changes, changes);
    this.#entry.confirmed = true;
  }

  async around<Result>(tenantId: string | undefined, handle: () => Promise<Result>): Promise<Result> {
    if (tenantId && this.#isForChange) await this.begin(tenantId);
    let isRefused = false;
    try {
      const result = await handle();
      this.#entry.confirmed = true;
      return result;
    } catch (error) {
      isRefused = error instanceof RelayError && error.toAnswer().status < 500 && !this.#entry.confirmed;
      throw error;
    } finally {
      // The answer may hold a secret that is shown only once, so a failure here must not take its place.
      await this.#end(isRefused).catch((error) =>
        this.#relay.log.error({ fault: faultOf(error) }, "an audit entry stays unconfirmed"),
      );
    }
  }

  async #end(isRefused: boolean): Promise<void> {
    for (const { tenantId, id } of this.#stored) {
      if (isRefused) await deleteUnchainedEntry(this.#relay.db, id);
      else await addToChain(this.#relay, tenantId, id, { ...this.#entry, secret: randomUUID() });
    }
  }
}
