import { body } from "../fields.ts";
import type { Message } from "../message.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

const spec = {
  header: "x-cld-signature",
  appendsKey: true,
  signs: "{body}{timestamp}",
  time: { header: "x-cld-timestamp", seconds: null },
} as const;
const sha1 = hmac({ ...spec, algorithm: "sha1" });
const sha256 = hmac(spec);

/** An account chooses its hash, which shows only in the signature's length. */
const schemeFor = (message: Message) => (message.header(spec.header)?.length === 64 ? sha256 : sha1);

export const cloudinary: Provider = {
  name: "cloudinary",
  title: "Cloudinary",
  scheme: {
    ...sha1,
    description: `${sha1.description}; or the same with SHA-256`,
    verify: (message, ...rest) => schemeFor(message).verify(message, ...rest),
    resign: (message, ...rest) => schemeFor(message).resign?.(message, ...rest) ?? {},
  },
  knownBy: ["x-cld-signature"],
  eventType: body("notification_type"),
  about: { secret: "The API secret of the key that signs notifications.", sdk: "cloudinary", vector: true },
};
