import { overloaded, unavailable } from "../errors.ts";

/**
 * Bounds the bodies that ingest holds in memory. One account may hold only as much as is still free, or
 * one largest body, so its stalled uploads leave room for the others.
 */
export class IngestBuffer {
  readonly #byTenant = new Map<string, number>();
  readonly #maxBytes: number;
  #heldBytes = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  /** One request's part. Once released it cannot grow, which stops a reader that is no longer waited for. */
  roomFor(tenantId: string, maxBodyBytes: number) {
    let heldBytes: number | null = 0;
    return {
      growTo: (bytes: number) => {
        if (heldBytes === null) throw unavailable("The request has been answered.");
        if (bytes <= heldBytes) return;
        this.hold(tenantId, bytes - heldBytes, maxBodyBytes);
        heldBytes = bytes;
      },
      release: () => {
        this.release(tenantId, heldBytes ?? 0);
        heldBytes = null;
      },
    };
  }

  /** Refuses with a 503 where there is no room. */
  hold(tenantId: string, bytes: number, maxBodyBytes: number): void {
    const freeBytes = Math.max(this.#maxBytes, maxBodyBytes) - this.#heldBytes - bytes;
    const ownBytes = (this.#byTenant.get(tenantId) ?? 0) + bytes;
    if (freeBytes < 0 || ownBytes > Math.max(freeBytes, maxBodyBytes))
      throw overloaded({ cause: "body_memory", tenantId }, "The relay is receiving too much at once.");
    this.#heldBytes += bytes;
    this.#byTenant.set(tenantId, ownBytes);
  }

  release(tenantId: string, bytes: number): void {
    this.#heldBytes -= bytes;
    const ownBytes = (this.#byTenant.get(tenantId) ?? 0) - bytes;
    if (ownBytes > 0) this.#byTenant.set(tenantId, ownBytes);
    else this.#byTenant.delete(tenantId);
  }
}
