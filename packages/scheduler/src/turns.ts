/** A line of destinations in which accounts take turns, so that one with thousands delays another by a single place. */
export class Turns {
  readonly #byAccount = new Map<string, Set<string>>();
  readonly #inLine = new Set<string>();

  get size(): number {
    return this.#inLine.size;
  }

  sizeFor(account: string): number {
    return this.#byAccount.get(account)?.size ?? 0;
  }

  has(destinationId: string): boolean {
    return this.#inLine.has(destinationId);
  }

  /** One that is in line already keeps its place. */
  add(destinationId: string, account: string): void {
    if (this.#inLine.has(destinationId)) return;
    this.#inLine.add(destinationId);
    this.#byAccount.set(account, (this.#byAccount.get(account) ?? new Set<string>()).add(destinationId));
  }

  /** Takes the first account's first destination, and sends that account to the back. */
  next(): string | undefined {
    for (const [account, ids] of this.#byAccount) {
      const id = ids.values().next().value as string;
      ids.delete(id);
      this.#inLine.delete(id);
      this.#byAccount.delete(account);
      if (ids.size > 0) this.#byAccount.set(account, ids);
      return id;
    }
    return undefined;
  }
}
