import { healthAnswer } from "@anyhook/core";
import { createRest } from "@anyhook/rest";
import { duringRequest } from "@anyhook/workers/after-answer";
import type { Bindings } from "@anyhook/workers/bindings";
import { peerAddressOf, responseOf, targetOf } from "@anyhook/workers/http";
import { createRelay, perBindings } from "@anyhook/workers/relay";
import { scriptsThrough } from "@anyhook/workers/scripts";
import { send } from "@anyhook/workers/sender";
import type { ExecutionContext, Fetcher } from "@cloudflare/workers-types";

type ApiBindings = Bindings & { ASSETS: Fetcher; SCRIPTS: Fetcher };

const isolateFor = perBindings((env: ApiBindings) => {
  const relay = createRelay(env);
  relay.runScript = scriptsThrough(env.SCRIPTS, relay.log);
  async function asset(path: string): Promise<Response | null> {
    const file = await env.ASSETS.fetch(`https://assets.invalid${path}`);
    return file.ok ? (file as unknown as Response) : null;
  }
  return { relay, rest: createRest(relay, { send, asset }) };
});

export default {
  async fetch(request: Request, env: ApiBindings, context: ExecutionContext): Promise<Response> {
    const { relay, rest } = isolateFor(env);
    const health = healthAnswer(relay, targetOf(request));
    if (health) return responseOf(await health);
    const peerAddress = peerAddressOf(request);
    const answer = duringRequest(context, async () => rest.fetch(request, { peerAddress }));
    // A client that hangs up must not cancel the work between a commit and its snapshot or wake-up.
    context.waitUntil(answer);
    return answer;
  },
};
