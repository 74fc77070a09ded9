import { Buffer } from "node:buffer";
import { createHash, generateKeyPairSync, type KeyPairKeyObjectResult, sign } from "node:crypto";
import forge from "node-forge";
import { unsignedToken } from "./jwt.ts";
import { type Recipe, randomHex } from "./sample.ts";

const { asn1 } = forge;
const { Class, Type } = asn1;

export const RECEIPT_SIGNER = "1.2.840.113635.100.6.11.1";
export const INTERMEDIATE = "1.2.840.113635.100.6.2.1";

interface Holder {
  name: string;
  keys: KeyPairKeyObjectResult;
  certificate: Buffer;
}

const value = (type: forge.asn1.Type, content: string | forge.asn1.Asn1[]) =>
  asn1.create(Class.UNIVERSAL, type, Array.isArray(content), content);
const sequence = (...items: forge.asn1.Asn1[]) => value(Type.SEQUENCE, items);
const tagged = (tag: number, item: forge.asn1.Asn1) => asn1.create(Class.CONTEXT_SPECIFIC, tag, true, [item]);
const oid = (id: string) => value(Type.OID, asn1.oidToDer(id).getBytes());
const derOf = (item: forge.asn1.Asn1) => Buffer.from(asn1.toDer(item).getBytes(), "latin1");
const extension = (id: string, content: forge.asn1.Asn1) =>
  sequence(oid(id), value(Type.OCTETSTRING, derOf(content).toString("latin1")));
const nameOf = (name: string) => sequence(value(Type.SET, [sequence(oid("2.5.4.3"), value(Type.UTF8, name))]));

/** Written out, since node-forge makes certificates for RSA keys only. With no issuer it is self-signed. */
export function certify(
  name: string,
  { issuer, isAuthority, mark }: { issuer?: Holder; isAuthority?: true; mark?: string },
): Holder {
  const keys = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const algorithm = sequence(oid("1.2.840.10045.4.3.2"));
  const constraints = extension("2.5.29.19", isAuthority ? sequence(value(Type.BOOLEAN, "\xff")) : sequence());
  const signedPart = sequence(
    tagged(0, value(Type.INTEGER, "\x02")),
    value(Type.INTEGER, "\x01"),
    algorithm,
    nameOf(issuer?.name ?? name),
    sequence(value(Type.UTCTIME, "000101000000Z"), value(Type.UTCTIME, "490101000000Z")),
    nameOf(name),
    asn1.fromDer(keys.publicKey.export({ type: "spki", format: "der" }).toString("latin1"), {
      decodeBitStrings: false,
    } as never),
    tagged(3, sequence(constraints, ...(mark ? [extension(mark, value(Type.NULL, ""))] : []))),
  );
  const signature = sign("sha256", derOf(signedPart), (issuer?.keys ?? keys).privateKey);
  const certificate = derOf(
    sequence(signedPart, algorithm, value(Type.BITSTRING, `\0${signature.toString("latin1")}`)),
  );
  return { name, keys, certificate };
}

export const root = certify("Sample Root", { isAuthority: true });
export const intermediate = certify("Sample Intermediate", { issuer: root, isAuthority: true, mark: INTERMEDIATE });
const leaf = certify("Sample Signer", { issuer: intermediate, mark: RECEIPT_SIGNER });

export function signedPayload(notification: object, chain: [Holder, ...Holder[]] = [leaf, intermediate, root]): string {
  const x5c = chain.map(({ certificate }) => certificate.toString("base64"));
  const token = unsignedToken({ alg: "ES256", x5c }, notification);
  const signature = sign("sha256", Buffer.from(token), { key: chain[0].keys.privateKey, dsaEncoding: "ieee-p1363" });
  return `${token}.${signature.toString("base64url")}`;
}

export const appStoreRecipe: Recipe = {
  source: "app-store-server",
  secret: () => `com.example.${randomHex()}`,
  options: { root_fingerprint: createHash("sha256").update(root.certificate).digest("hex") },
  body: ({ id, type, secret, nowMs }) => ({
    signedPayload: signedPayload({
      notificationType: type,
      notificationUUID: id,
      signedDate: nowMs,
      data: { bundleId: secret, environment: "Sandbox" },
    }),
  }),
  headers: () => ({}),
  // A space before the JSON of the claims.
  tamper: (body) => body.replace(".eyJ", ".ICAgeyJ"),
  eventType: "DID_RENEW",
  identity: "none",
  detectedAs: "generic",
};
