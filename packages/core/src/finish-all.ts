/** Waits for every task, so that one's failure cuts no other short, and then throws the first failure. */
export async function finishAll(tasks: Promise<void>[]): Promise<void> {
  await Promise.allSettled(tasks);
  await Promise.all(tasks);
}
