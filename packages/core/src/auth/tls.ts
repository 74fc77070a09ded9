import { createPrivateKey, X509Certificate } from "node:crypto";
import { z } from "zod";
import type { TlsOptions } from "../sealing/records.ts";
import { KIB } from "../units.ts";
import { OptionError } from "./auth-type.ts";

const MAX_PEM_CHARS = 32 * KIB;

export const NO_TLS_ON_WORKERS = "Cloudflare Workers cannot use a destination's own authority or client certificate";

const pem = (description: string) => z.string().trim().min(1).max(MAX_PEM_CHARS).optional().meta({ description });

export const tlsOption = z
  .strictObject({
    ca: pem("Authorities to trust besides the public ones."),
    cert: pem("A client certificate, followed by its chain."),
    key: pem("That certificate's key, with no passphrase. It reads back masked."),
  })
  .meta({ id: "Tls", description: "In PEM. Not on Cloudflare Workers." });

/** The blocks of a PEM text that have this label. Pasting may have indented, joined or escaped its lines. */
export function blocksOf(text: string, wanted: RegExp): string[] {
  return [...text.replace(/\\[rn]/g, " ").matchAll(/-----BEGIN ([A-Z ]+)-----([^-]*)-----END \1-----/g)]
    .filter(([, label = ""]) => wanted.test(label))
    .map(([, label, body = ""]) =>
      [
        `-----BEGIN ${label}-----`,
        ...(body.replace(/\s/g, "").match(/.{1,64}/g) ?? []),
        `-----END ${label}-----\n`,
      ].join("\n"),
    );
}

function parsed<Value>(field: string, problem: string, parse: () => Value): Value {
  try {
    return parse();
  } catch {
    throw new OptionError(field, problem);
  }
}

/** Anything else in the text is dropped, since these read back and the same file may hold a key. */
function certificatesIn(field: string, text: string): string {
  const blocks = blocksOf(text, /^CERTIFICATE$/);
  const problem = "must hold whole certificates in PEM, each beginning with -----BEGIN CERTIFICATE-----";
  if (blocks.length === 0) throw new OptionError(field, problem);
  for (const block of blocks) parsed(field, problem, () => new X509Certificate(block));
  return blocks.join("");
}

/** The value to store. It throws an `OptionError` for one that no connection could use. */
export function checkTls(given: TlsOptions): TlsOptions {
  const ca = given.ca && certificatesIn("ca", given.ca);
  if (!given.cert && !given.key) return { ca };
  if (!given.cert) throw new OptionError("cert", "is required with a key");
  if (!given.key) throw new OptionError("key", "is required with a client certificate");
  const cert = certificatesIn("cert", given.cert);
  const [key = ""] = blocksOf(given.key, /^(RSA |EC )?PRIVATE KEY$/);
  const privateKey = parsed("key", "must be a whole private key in PEM, with no passphrase", () =>
    createPrivateKey(key),
  );
  if (!new X509Certificate(cert).checkPrivateKey(privateKey))
    throw new OptionError("key", "is not the key of the first certificate in cert");
  return { ca, cert, key };
}
