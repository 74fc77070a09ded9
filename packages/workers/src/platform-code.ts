/** R2 and Queues give an error's code only at the end of its message, as in "put: … (10001)". */
export function platformCodeOf(error: unknown): number | undefined {
  const last = error instanceof AggregateError ? error.errors.at(-1) : error;
  const [, code] = /\((\d{5,6})\)$/.exec(String(last)) ?? [];
  return code ? Number(code) : undefined;
}
