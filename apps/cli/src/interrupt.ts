/** A terminal and a package manager each pass on the same Ctrl-C. */
const SAME_SIGNAL_MS = 1000;

/** While `work` runs, Ctrl-C aborts its signal and lets it finish. A later one ends the process as usual. */
export async function interruptibly<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const interrupted = new AbortController();
  const interrupt = () => {
    interrupted.abort();
    setTimeout(() => process.off("SIGINT", interrupt), SAME_SIGNAL_MS).unref();
  };
  process.on("SIGINT", interrupt);
  try {
    return await work(interrupted.signal);
  } finally {
    if (!interrupted.signal.aborted) process.off("SIGINT", interrupt);
  }
}
