// Copies of the engine's memory. Going back to one is much quicker than making an engine and compiling a script.
//
// This build keeps its static data first, then a stack of 5 MiB, then the heap. The version is pinned for that reason.

const PAGE_BYTES = 64 * 1024;
/** All between these two is stack, which holds nothing from one call to the next. */
const STACK_FROM = 4 * PAGE_BYTES;
const STACK_TO = 80 * PAGE_BYTES;

export interface Snapshot {
  data: Uint8Array;
  heap: Uint8Array;
}

/** Throws if an engine that has only just been made is laid out in another way. */
export function checkLayout(memory: ArrayBuffer): void {
  if (new Int32Array(memory, STACK_FROM, (STACK_TO - STACK_FROM) / 4).some((word) => word !== 0)) {
    throw new Error("QuickJS keeps data where its stack was expected.");
  }
}

/** The allocator marks the end of what is in use, so the zeros after that are free memory. */
export function takeSnapshot(memory: ArrayBuffer): Snapshot {
  const words = new Int32Array(memory);
  let end = words.length;
  while (words[end - 1] === 0) end -= 1;
  const bytes = new Uint8Array(memory);
  return { data: bytes.slice(0, STACK_FROM), heap: bytes.slice(STACK_TO, end * 4) };
}

export function restoreSnapshot(memory: ArrayBuffer, { data, heap }: Snapshot): void {
  const bytes = new Uint8Array(memory);
  bytes.set(data);
  bytes.set(heap, STACK_TO);
}
