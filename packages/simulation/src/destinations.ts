import type { Deadline, OutboundRequest, OutboundResponse, Sender } from "@anyhook/core";
import type { Send } from "./history.ts";
import type { Life } from "./life.ts";
import { CHANNEL_URL, type Destination } from "./scenario.ts";
import type { Stage } from "./stage.ts";

/** The servers that the relay delivers to. */
export class Destinations {
  readonly #stage: Stage;
  readonly #down: Set<Destination>;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#down = new Set(stage.scenario.destinations.filter(({ startsDown }) => startsDown));
  }

  mayFlap(): void {
    for (const destination of this.#stage.scenario.destinations) {
      if (!this.#stage.faults.strikes("destination flapped", destination.url)) continue;
      if (!this.#down.delete(destination)) this.#down.add(destination);
    }
  }

  recover(): void {
    this.#down.clear();
  }

  senderFor(life: Life, clockMs: () => number): Sender {
    return (request, deadline) =>
      life.act(
        () =>
          this.#stage.serveProvider?.(request) ??
          (request.url.href === CHANNEL_URL
            ? this.#hearAlert(request)
            : this.#answer(life, this.#record(life, request, clockMs()), deadline)),
      );
  }

  async #hearAlert({ headers, body }: OutboundRequest): Promise<OutboundResponse> {
    const { alerts } = this.#stage.history;
    const id = new Headers([...headers]).get("x-anyhook-event-id") as string;
    const { type, destination_id: destinationId } = JSON.parse(Buffer.from(body).toString()).alert;
    const atMs = this.#stage.note(`the channel hears ${type} of ${destinationId}`);
    if (!alerts.has(id)) alerts.set(id, { type, destinationId, atMs });
    return { status: 200, header: () => undefined, body: null };
  }

  #record(life: Life, { url, headers, body }: OutboundRequest, clockMs: number): Send {
    const { scenario, history } = this.#stage;
    const own = new Headers([...headers]);
    const eventId = own.get("x-anyhook-event-id") as string;
    const number = Number(own.get("x-anyhook-attempt"));
    const message = scenario.messages.find((candidate) => candidate.body.equals(body));
    const send: Send = {
      ...{ process: life.name, message, eventId, number, clockMs },
      destination: scenario.destinations.find((candidate) => candidate.url === url.href) as Destination,
      deliveryId: own.get("x-anyhook-delivery-id") as string,
      startMs: this.#stage.note(`${life.name} sends ${message?.type} (${eventId}) to ${url.host}, attempt ${number}`),
      endMs: Number.POSITIVE_INFINITY,
      status: null,
    };
    history.sends.push(send);
    return send;
  }

  #answer(life: Life, send: Send, deadline: Deadline): Promise<OutboundResponse> {
    const { faults, random, world } = this.#stage;
    const { destination, message, number } = send;
    const refuses = this.#down.has(destination) || (message?.refused && number <= destination.waitsS.length + 1);
    const hangs = faults.strikes("destination hung", destination.url);
    const cuts = !hangs && faults.strikes("destination cut the connection", destination.url);
    if (!hangs && !cuts) send.status = refuses ? random.pick([404, 429, 500, 503]) : random.pick([200, 204]);
    const retryAfter = random.pick([undefined, undefined, "3"]);

    return new Promise((resolve, reject) => {
      const end = (status: number | null) => {
        if (send.endMs <= world.nowMs) return;
        send.endMs = this.#stage.note(`${life.name} hears ${status ?? "nothing"} for ${message?.type}`);
        if (status === null) reject(new Error("other side closed"));
        else resolve({ status, header: (name) => (name === "retry-after" ? retryAfter : undefined), body: null });
      };
      if (!hangs) world.after(random.pick([2, 30, 30, 900]), () => end(send.status));
      deadline.whenPassed(() => end(null));
      life.atCrash(() => end(null));
    });
  }
}
