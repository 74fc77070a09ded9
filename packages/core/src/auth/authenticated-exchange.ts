import { Deadline } from "../deadline.ts";
import { exchange, exchangeBy, failure, type Outcome } from "../delivery/exchange.ts";
import type { OutboundRequest, Sender } from "../delivery/sender.ts";
import { secretMasker } from "../masked-url.ts";
import type { Relay } from "../relay.ts";
import type { Auth, DestinationConfig } from "../sealing/records.ts";
import { SECOND_MS } from "../units.ts";
import { type AuthContext, type Authorization, withoutScheme } from "./auth-type.ts";
import { withoutEchoes } from "./echoes.ts";
import { typeOfAuth } from "./index.ts";

function sendWith({ relay, send, deadline }: AuthContext, request: OutboundRequest, added: Authorization["headers"]) {
  const kept = [...request.headers].filter(([name]) => !Object.hasOwn(added, name.toLowerCase()));
  return exchangeBy(deadline, send, relay.settings, {
    ...request,
    headers: new Map([...kept, ...Object.entries(added)]),
  });
}

async function sendAuthorized(auth: Auth, request: OutboundRequest, context: AuthContext): Promise<Outcome> {
  const sent: string[] = [];
  async function sendOnce() {
    const { headers, discard } = await typeOfAuth(auth).authorize(auth, request, context);
    sent.push(withoutScheme(headers.authorization));
    return { discard, outcome: await sendWith(context, request, headers) };
  }
  async function sendAndRenew(): Promise<Outcome> {
    const { discard, outcome } = await sendOnce();
    if (outcome.responseStatus !== 401 || !discard) return outcome;
    discard();
    return (await sendOnce()).outcome;
  }
  const outcome = await sendAndRenew().catch(({ message }: Error) => failure(message));
  return withoutEchoes(outcome, () => secretMasker(sent));
}

/** Makes a request with the destination's `auth` and `tls`. One deadline covers it, its token, and a second try after a 401. */
export function authenticatedExchange(
  relay: Relay,
  send: Sender,
  destination: DestinationConfig,
  request: OutboundRequest,
  timeoutS: number,
): Promise<Outcome> {
  request.tls = destination.tls;
  if (!destination.auth) return exchange(send, relay.settings, request, timeoutS);
  const deadline = new Deadline(timeoutS * SECOND_MS);
  return sendAuthorized(destination.auth, request, { relay, send, deadline, destination }).finally(() =>
    deadline.cancel(),
  );
}
