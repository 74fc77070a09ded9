import { Buffer } from "node:buffer";
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import { connect, isIP, type LookupFunction } from "node:net";
import tls from "node:tls";
import { urlToHttpOptions } from "node:url";
import { exchange, type GuardSettings, type Outcome, outboundUrl, requestTargetOf, type Sender } from "@anyhook/core";
import type { PulledDelivery } from "@anyhook/sdk/client";
import { CommandError } from "../failure.ts";

const PORT_PROBE_DEADLINE_MS = 2000;

/** A development server often binds only one of the two, and a resolver often offers only one. */
const bothLoopbacks: LookupFunction = (_name, _options, done) =>
  done(null, [
    { address: "127.0.0.1", family: 4 },
    { address: "::1", family: 6 },
  ]);

/** A relay on Workers has read a header as UTF-8, and Node writes one byte for each character. */
const asBytes = (value: string) => (/[^\0-\xff]/.test(value) ? Buffer.from(value).toString("latin1") : value);

export interface Forwarded extends Outcome {
  url: URL;
  durationMs: number;
}

/** The developer's own server. */
export class LocalServer {
  readonly url: URL;
  readonly #guard: GuardSettings;
  readonly #connection: { autoSelectFamily: true; lookup?: LookupFunction; rejectUnauthorized?: false };
  /** The socket's event that says a request can be written. */
  readonly #connected: "connect" | "secureConnect";

  constructor(url: URL, guard: GuardSettings, trustsAnyCertificate: boolean) {
    this.url = url;
    this.#guard = guard;
    const isLocalhost = /(^|\.)localhost$/.test(url.hostname);
    this.#connection = { autoSelectFamily: true, lookup: isLocalhost ? bothLoopbacks : undefined };
    if (trustsAnyCertificate) this.#connection.rejectUnauthorized = false;
    this.#connected = url.protocol === "https:" ? "secureConnect" : "connect";
  }

  /** Why it takes no connection, or null if it does. Throws for a certificate that is not trusted, as waiting will not help. */
  async refusal(): Promise<string | null> {
    const port = Number(this.url.port) || (this.url.protocol === "https:" ? 443 : 80);
    const host = urlToHttpOptions(this.url).hostname ?? "";
    const options = { ...this.#connection, host, port, servername: isIP(host) ? undefined : host };
    const socket = this.url.protocol === "https:" ? tls.connect(options) : connect(options);
    try {
      await once(socket, this.#connected, { signal: AbortSignal.timeout(PORT_PROBE_DEADLINE_MS) });
      return null;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (socket instanceof tls.TLSSocket && socket.authorizationError) {
        const fix = "If it is your own development certificate, listen with --insecure. Events wait meanwhile.";
        throw new CommandError(`The certificate of ${this.url.host} is not trusted (${code}). ${fix}`);
      }
      return code === "ABORT_ERR" ? "no answer" : `${code}`;
    } finally {
      socket.destroy();
    }
  }

  /** Null where no attempt is to be reported: no connection was made, or `cancel` cut it off. */
  async forward(delivery: PulledDelivery, cancel: AbortSignal): Promise<Forwarded | null> {
    let reached = true;
    const send: Sender = ({ url, method, headers, body }, deadline) =>
      new Promise((resolve, reject) => {
        const length = body.length > 0 || method !== "GET" ? { "content-length": body.length } : {};
        // A new connection each time, since a kept one would outlive a server that restarts.
        const options = {
          ...this.#connection,
          method,
          path: requestTargetOf(url),
          signal: AbortSignal.any([deadline.newSignal(), cancel]),
          agent: false,
        };
        const request = (url.protocol === "https:" ? https : http).request(url, {
          ...options,
          headers: { ...Object.fromEntries(headers), ...length },
        });
        reached = false;
        request.on("socket", (socket) =>
          socket.once(this.#connected, () => {
            reached = true;
          }),
        );
        request.on("error", reject).on("response", (response) => {
          const header = (name: string) => [response.headers[name]].flat()[0];
          resolve({ status: response.statusCode as number, header, body: response });
        });
        request.end(body);
      });

    const url = outboundUrl(this.url.href, delivery);
    const headers = new Map(Object.entries(delivery.headers).map(([name, value]) => [name, asBytes(value)]));
    const request = { url, method: delivery.method, headers, body: Buffer.from(delivery.body_base64, "base64") };
    const startedAt = performance.now();
    const outcome = await exchange(send, this.#guard, request, delivery.timeout_s);
    if (!reached || cancel.aborted) return null;
    return { ...outcome, url, durationMs: Math.round(performance.now() - startedAt) };
  }
}
