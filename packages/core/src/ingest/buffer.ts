import type { Buffer } from "node:buffer";
import { withDeadline } from "../deadline.ts";
import { overloaded, type RelayError, unavailable } from "../errors.ts";
import { type BodySource, bodyTooLarge, joinChunks, readChunks } from "../read-body.ts";
import type { Relay } from "../relay.ts";
import { KIB, SECOND_MS } from "../units.ts";

/** An upload has stalled when it takes longer than this to send this much. A trickle of single bytes is a stall too. */
const PROGRESS = { bytes: 64 * KIB, withinMs: SECOND_MS };

export interface Upload {
  tenantId: string;
  /** From `Content-Length`, or 0. It only decides who gives way: an upload is charged for the bytes that have come. */
  declaredBytes: number;
  source: BodySource;
}

/** Charges a request for this many bytes in place of its body's. It throws a 503 if there is no room. */
export type Reserve = (bytes: number) => void;

/** What one request holds. */
interface Holding extends Pick<Upload, "tenantId" | "declaredBytes"> {
  /** Higher for a request that came later. */
  number: number;
  chunks: Uint8Array[];
  bytes: number;
  progress: { bytes: number; atMs: number };
  refuse(refusal: RelayError): void;
}

const sizeOf = ({ declaredBytes, bytes }: Holding) => Math.max(declaredBytes, bytes);

/** Negative if `a` gives way to `b`: the larger body does, and of two equal ones the later. So one always finishes. */
const byWhoGivesWay = (a: Holding, b: Holding) => sizeOf(b) - sizeOf(a) || b.number - a.number;

/**
 * Bounds the memory that bodies take from their first byte until they are stored. One account may hold as much as is
 * still free, or one largest body, so there is room left for the others. When a chunk does not fit, uploads that have
 * stalled or are larger are refused to make room. If that would not be enough, the chunk's own upload is refused.
 */
export class IngestBuffer {
  readonly #maxBytes: number;
  readonly #bytesByTenant = new Map<string, number>();
  /** Only a body that is still arriving can be made to give way. */
  readonly #arriving = new Set<Holding>();
  #heldBytes = 0;
  #uploads = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  /** Reads a body and passes it to `use`. Its bytes count against the bound until `use` has finished. */
  async withBody<Value>(
    relay: Relay,
    upload: Upload,
    use: (body: Buffer, reserve: Reserve) => Promise<Value>,
  ): Promise<Value> {
    const { tenantId, declaredBytes, source } = upload;
    const progress = { bytes: 0, atMs: relay.nowMs() };
    const number = this.#uploads++;
    const holding: Holding = { tenantId, declaredBytes, number, chunks: [], bytes: 0, progress, refuse() {} };
    this.#arriving.add(holding);
    try {
      if (Array.isArray(source)) {
        for (const chunk of source) this.#add(relay, holding, chunk);
        if (holding.bytes > relay.settings.maxBodyBytes) throw bodyTooLarge(relay.settings.maxBodyBytes);
      } else await this.#receive(relay, holding, source);
      // It may have been made to give way between its last chunk and now, and its chunks are then gone.
      if (!this.#arriving.delete(holding)) throw gaveWay(tenantId);
      return await use(joinChunks(holding.chunks.splice(0)), (bytes) => this.#growTo(relay, holding, bytes));
    } finally {
      this.#release(holding);
    }
  }

  #receive(relay: Relay, holding: Holding, source: BodySource): Promise<void> {
    const { maxBodyBytes, uploadTimeoutMs } = relay.settings;
    const arrived = new Promise<void>((resolve, reject) => {
      holding.refuse = reject;
      readChunks(source, maxBodyBytes, (chunk) => this.#add(relay, holding, chunk)).then(resolve, reject);
    });
    const detail = `The body did not arrive within ${uploadTimeoutMs / 1000} s.`;
    return withDeadline(arrived, uploadTimeoutMs, () =>
      overloaded({ cause: "upload_timeout", tenantId: holding.tenantId }, detail),
    );
  }

  #add(relay: Relay, holding: Holding, chunk: Uint8Array): void {
    // The reader of a refused upload wakes up if more bytes come. This ends it.
    if (!this.#arriving.has(holding)) throw unavailable("The request has been answered.");
    holding.chunks.push(chunk);
    this.#charge(holding, chunk.length);
    if (holding.bytes - holding.progress.bytes >= PROGRESS.bytes)
      holding.progress = { bytes: holding.bytes, atMs: relay.nowMs() };
    this.#makeRoom(relay, holding);
  }

  /** The charge is capped at what always fits an idle relay, so that no request is refused for ever. */
  #growTo(relay: Relay, holding: Holding, bytes: number): void {
    const largestBytes = Math.max(relay.settings.maxBodyBytes, this.#maxBytes / 4);
    this.#charge(holding, Math.max(Math.min(bytes, largestBytes) - holding.bytes, 0));
    this.#makeRoom(relay, holding);
  }

  #makeRoom({ settings: { maxBodyBytes }, nowMs }: Relay, wanting: Holding): void {
    const { tenantId } = wanting;
    let freeBytes = Math.max(this.#maxBytes, maxBodyBytes) - this.#heldBytes;
    let ownBytes = this.#bytesByTenant.get(tenantId) ?? 0;
    const fits = () => freeBytes >= 0 && ownBytes <= Math.max(freeBytes, maxBodyBytes);
    if (fits()) return;

    const others = [...this.#arriving].filter((other) => other !== wanting && other.bytes > 0).sort(byWhoGivesWay);
    const stalledBeforeMs = nowMs() - PROGRESS.withinMs;
    const hasStalled = (other: Holding) => other.progress.atMs < stalledBeforeMs;
    const larger = others.filter((other) => !hasStalled(other) && byWhoGivesWay(other, wanting) < 0);
    // An account that holds more than one largest body may not take room from another's moving upload.
    const mayTakeFrom = (other: Holding) => other.tenantId === tenantId || ownBytes <= maxBodyBytes;

    const givingWay: Holding[] = [];
    for (const other of [...others.filter(hasStalled), ...larger.filter(mayTakeFrom)]) {
      if (fits()) break;
      givingWay.push(other);
      freeBytes += other.bytes;
      if (other.tenantId === tenantId) ownBytes -= other.bytes;
    }
    if (!fits()) {
      this.#release(wanting);
      throw overloaded({ cause: "body_memory", tenantId }, "The relay is receiving too much at once.");
    }
    for (const other of givingWay) {
      this.#release(other);
      other.refuse(gaveWay(other.tenantId));
    }
  }

  #charge(holding: Holding, bytes: number): void {
    holding.bytes += bytes;
    this.#heldBytes += bytes;
    const ownBytes = (this.#bytesByTenant.get(holding.tenantId) ?? 0) + bytes;
    if (ownBytes > 0) this.#bytesByTenant.set(holding.tenantId, ownBytes);
    else this.#bytesByTenant.delete(holding.tenantId);
  }

  /** The chunks are dropped here, because a reader that waits on a silent connection would keep them alive. */
  #release(holding: Holding): void {
    this.#arriving.delete(holding);
    this.#charge(holding, -holding.bytes);
    holding.chunks = [];
  }
}

const gaveWay = (tenantId: string) =>
  overloaded({ cause: "upload_displaced", tenantId }, "The body was still arriving when its memory was needed.");
