import type { FileStore, Sender, SpoolStore } from "@anyhook/core";
import type { Driver } from "@anyhook/db";
import type { Trigger } from "./database.ts";
import type { Stage } from "./stage.ts";

export interface Seams {
  driver: Driver;
  store: SpoolStore;
  send: Sender;
  bucket: FileStore<"blocks"> | undefined;
}

/** A bug put in from outside the relay, to show that the checks find it. */
export interface Plant {
  seams?(honest: Seams, stage: Stage): Partial<Seams>;
  trigger?: Trigger;
}

export const PLANTS = {
  "ack-before-commit": {
    seams: ({ driver }, stage) => ({
      driver: {
        async query(text, params) {
          if (!/\baccept\(/.test(text)) return driver.query(text, params);
          const rehearsal = [stage.query("begin"), stage.query(text, params), stage.query("rollback")] as const;
          const [, answer] = await Promise.all(rehearsal);
          driver.query(text, params).catch(() => {});
          return answer;
        },
      },
    }),
  },
  "ack-before-spool-write": {
    seams: ({ store }) => ({
      store: { ...store, put: async (...file) => void store.put(...file).catch(() => {}) },
    }),
  },
  "drop-spool-before-commit": {
    seams: ({ store }) => ({
      store: {
        ...store,
        async get(folder, name) {
          const content = await store.get(folder, name);
          if (folder === "events") await store.delete(folder, [name]);
          return content;
        },
      },
    }),
  },
  "change-bytes": {
    seams: ({ send }) => ({
      send: (request, deadline) => send({ ...request, body: request.body.subarray(0, -1) }, deadline),
    }),
  },
  "send-twice": {
    seams: ({ send }) => ({
      send: (request, deadline) =>
        send(request, deadline).then((first) => (first.status === 503 ? send(request, deadline) : first)),
    }),
  },
  "keep-erased-bytes": { trigger: ["blocks", "if new.event_ids <> '{}' then new.stale_since := null; end if"] },
  "keep-dead-objects": { seams: ({ bucket }) => ({ bucket: bucket && { ...bucket, delete: async () => {} } }) },
  "ignore-fence": { trigger: ["waiting", "new.fence := 1"] },
  "ignore-order": { trigger: ["waiting", "new.blocked := false"] },
  "ignore-cap": { trigger: ["destinations", "new.max_concurrency := null"] },
  "ignore-rate": { trigger: ["destinations", "new.rate_per_s := null"] },
  "ignore-duplicates": { trigger: ["events", "new.duplicate_hash := null"] },
  "forget-old-secrets": { trigger: ["app_versions", "new.replaced_at := 'epoch'"] },
  "keep-old-secrets": { trigger: ["app_versions", "new.replaced_at := now() + interval '1 day'"] },
  "ignore-waits": { trigger: ["waiting", "new.due_at := now()"] },
  "forget-attempts": { trigger: ["waiting", "new.attempts_spent := 0"] },
  "all-clear-on-edit": {
    trigger: [
      "destinations",
      "if new.enabled <> old.enabled then perform end_incident('delivery_stalled', new.id, 'delivery_resumed', now()); end if",
    ],
  },
  "skip-the-log": { trigger: ["connections", "new.connected_at := now() + interval '1 day'"] },
  "endless-lease": { trigger: ["waiting", "new.leased_until := new.leased_until + interval '1 year'"] },
} satisfies Record<string, Plant>;

export type PlantName = keyof typeof PLANTS;
