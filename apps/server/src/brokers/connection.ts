import { Buffer } from "node:buffer";
import type { LookupFunction } from "node:net";
import {
  type BrokerMessage,
  type BrokerTarget,
  type Deadline,
  KIB,
  MessageTooLargeError,
  SECOND_MS,
  withDeadline,
} from "@anyhook/core";
import type { ChannelModel, ConfirmChannel, Message } from "amqplib";
import { secureContextOf } from "../connections.ts";

/** A broker that has been silent for two of these is taken to be gone. */
const HEARTBEAT_S = 15;
const GOODBYE_MS = SECOND_MS;
/** Twice what is agreed with a broker. amqplib would otherwise hold 64 MiB for whatever answers at the port. */
const MAX_FRAME_BYTES = 256 * KIB;

/** RabbitMQ names its limit as it closes the channel. */
const SIZE_REFUSAL = /is larger than (?:configured )?max size (\d+)/;

const USUAL_PORTS = "A broker's is usually 5671 with amqps, or 5672 with amqp.";

/** amqplib's words for these say nothing of their cause. */
function explained(error: Error): Error {
  if (error.message.startsWith("Expected ConnectionOpenOk"))
    return new Error("The vhost does not exist, or this user may not use it.");
  if (error.message.startsWith("Frame size"))
    return new Error(`The server does not speak AMQP at this port. ${USUAL_PORTS}`);
  if (error.message.includes("wrong version number"))
    return new Error(`The server does not use TLS at this port. ${USUAL_PORTS}`);
  return error;
}

interface OpenChannel {
  channel: ConfirmChannel;
  /** Why the broker closed it. */
  error?: Error;
  /** Why each message that is still to be confirmed came back, by its correlation id. */
  returned: Map<string, string>;
}

/** One connection to a broker, with one channel, which carries many attempts at once. Once lost, it is not used again. */
export class BrokerConnection {
  readonly #target: BrokerTarget;
  readonly #onLost: () => void;
  readonly #socket = new AbortController();
  readonly #connection: Promise<ChannelModel>;
  #channel?: Promise<OpenChannel>;
  #error?: Error;
  #block?: { reason: string; ended: Promise<unknown> };
  #maxBodyBytes = Number.POSITIVE_INFINITY;
  #published = 0;

  constructor(target: BrokerTarget, lookup: LookupFunction, onLost: () => void) {
    this.#target = target;
    this.#onLost = onLost;
    this.#connection = this.#connect(lookup);
    this.#connection.catch((error) => this.#lose(error));
  }

  get isBlocked(): boolean {
    return this.#block !== undefined;
  }

  async publish(message: BrokerMessage, deadline: Deadline): Promise<void> {
    try {
      while (!(await this.#tryToPublish(message, deadline)));
    } catch (error) {
      if (!deadline.passed) throw error;
      // A blocked connection is kept, so that what it holds reaches the broker before any retry does.
      if (this.#block) throw new Error(`The broker blocks publishers: ${this.#block.reason}.`);
      // Otherwise messages would pile up behind a broker that confirms nothing.
      this.#lose(new Error("The connection was given up, as the broker left a message unconfirmed."));
      throw error;
    }
  }

  async close(): Promise<void> {
    const goodbye = this.#connection.then((connection) => connection.close());
    await withDeadline(goodbye, GOODBYE_MS, () => new Error("no answer")).catch(() => {});
    this.#lose(new Error("The relay closed the connection."));
  }

  async #connect(lookup: LookupFunction): Promise<ChannelModel> {
    const { connect } = await import("amqplib");
    const { server, vhost, username, password, tls } = this.#target;
    const isSecure = server.protocol === "https:";
    const address = {
      hostname: server.hostname.replace(/^\[|\]$/g, ""),
      port: Number(server.port || (isSecure ? 443 : 80)),
    };
    const socket = { lookup, signal: this.#socket.signal, noDelay: true, secureContext: tls && secureContextOf(tls) };
    const connection = await connect(
      {
        protocol: isSecure ? "amqps" : "amqp",
        ...address,
        vhost,
        username,
        password,
        heartbeat: HEARTBEAT_S,
        maxFrameSize: MAX_FRAME_BYTES,
      },
      { ...socket, clientProperties: { connection_name: "anyhook-relay" } },
    ).catch((error) => Promise.reject(explained(error)));
    let endBlock = () => {};
    return connection
      .on("error", (error) => {
        this.#error ??= error;
      })
      .on("close", (error) => {
        this.#lose(error ?? new Error("The connection was closed."));
        endBlock();
      })
      .on("blocked", (reason) => {
        this.#block ??= { reason, ended: new Promise<void>((resolve) => (endBlock = resolve)) };
      })
      .on("unblocked", () => {
        this.#block = undefined;
        endBlock();
      });
  }

  #lose(error: Error): void {
    this.#error ??= error;
    this.#block = undefined;
    this.#onLost();
    this.#socket.abort();
  }

  async #openChannel(): Promise<OpenChannel> {
    const channel = await (await this.#connection).createConfirmChannel();
    const open: OpenChannel = { channel, returned: new Map() };
    channel
      .on("error", (error) => {
        open.error = error;
      })
      .on("close", () => {
        this.#channel = undefined;
      })
      .on("return", ({ fields, properties }: Message) => {
        open.returned.set(properties.correlationId, (fields as { replyText?: string }).replyText ?? "NO_ROUTE");
      });
    return open;
  }

  /** False where another message was too large, and took the channel with it. */
  async #tryToPublish(message: BrokerMessage, deadline: Deadline): Promise<boolean> {
    if (message.body.length > this.#maxBodyBytes)
      throw new MessageTooLargeError(
        `message size ${message.body.length} is larger than the broker's max size ${this.#maxBodyBytes}.`,
      );
    while (this.#block) await deadline.race(this.#block.ended);
    this.#channel ??= this.#openChannel().catch((error) => {
      this.#lose(error);
      throw this.#error;
    });
    const open = await deadline.race(this.#channel);
    try {
      await deadline.race(this.#confirmed(open, message));
      return true;
    } catch (error) {
      // amqplib throws this before it has written anything.
      if (error instanceof RangeError)
        throw new MessageTooLargeError("a message's headers may be 64 KiB in all, and each name 255 bytes.");
      const cause = open.error ?? this.#error ?? (error as Error);
      const [, maxBytes] = SIZE_REFUSAL.exec(cause.message) ?? [];
      if (!maxBytes) throw cause;
      this.#maxBodyBytes = Number(maxBytes);
      return false;
    }
  }

  /** A broker confirms a message that no queue took too, after it has sent it back. */
  #confirmed({ channel, returned }: OpenChannel, { body, properties }: BrokerMessage): Promise<void> {
    const { exchange, routingKey } = this.#target;
    const correlationId = `${++this.#published}`;
    const options = { correlationId, persistent: true, mandatory: true, ...properties };
    return new Promise((resolve, reject) =>
      channel.publish(
        exchange,
        routingKey,
        Buffer.from(body.buffer, body.byteOffset, body.length),
        options,
        (error) => {
          const reason = returned.get(correlationId);
          returned.delete(correlationId);
          if (reason)
            reject(
              new Error(`${reason}: the exchange "${exchange}" has no queue for the routing key "${routingKey}".`),
            );
          else if (error?.message === "message nacked")
            reject(new Error("The broker answered nack, as it does when a queue is full."));
          else if (error) reject(error);
          else resolve();
        },
      ),
    );
  }
}
