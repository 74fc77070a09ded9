// Wraps a Worker for `pnpm dev:edge` alone. workerd hangs up on a body that was refused unread, which can
// lose the answer with it; on Cloudflare the edge in front takes the rest of the upload.
import worker from "./inner/worker.js";

const DRAIN_MS = 2000;

export default {
  async fetch(request: Request, ...rest: unknown[]): Promise<Response> {
    const drained = request
      .clone()
      .body?.pipeTo(new WritableStream())
      .catch(() => {});
    const response = await worker.fetch(request, ...rest);
    await Promise.race([drained, new Promise((resolve) => setTimeout(resolve, DRAIN_MS))]);
    return response;
  },
};
