import { Agent, request } from "undici";

const dispatcher = new Agent();

/** Resolves with the answer's status, or 0 where none came. */
export async function post(url: string, body: string | Buffer, headers: Record<string, string> = {}): Promise<number> {
  try {
    const response = await request(url, { method: "POST", body, headers, dispatcher });
    await response.body.dump();
    return response.statusCode;
  } catch {
    return 0;
  }
}

/** Stores this many small events, as fast as the relay takes them. */
export async function fill(url: string, events: number): Promise<void> {
  let sent = 0;
  async function sendMore(): Promise<void> {
    while (sent++ < events) {
      const status = await post(url, JSON.stringify({ type: "order.paid", number: sent }));
      if (status !== 200) throw new Error(`Ingest answered ${status}.`);
    }
  }
  await Promise.all(Array.from({ length: 64 }, sendMore));
}

/** Keeps this many requests in flight. The function that it returns ends the flood, and gives the statuses. */
export function startFlood(connections: number, send: () => Promise<number>): () => Promise<number[]> {
  const statuses: number[] = [];
  let flooding = true;
  const senders = Array.from({ length: connections }, async () => {
    while (flooding) statuses.push(await send());
  });
  return async () => {
    flooding = false;
    await Promise.all(senders);
    return statuses;
  };
}
