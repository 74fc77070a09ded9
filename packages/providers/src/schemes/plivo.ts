import { hmac } from "./hmac.ts";
import { list } from "./layouts.ts";

const NONCE = "x-plivo-signature-v3-nonce";
/** Every field is decoded and sorted before any is known to be genuine. Plivo's own forms are a few kilobytes. */
const MAX_FORM_BYTES = 1024 * 1024;

const compare = (a: string, b: string) => (a < b ? -1 : Number(a > b));
const sorted = (pairs: Iterable<[string, string]>) =>
  [...pairs].sort((a, b) => compare(a[0], b[0]) || compare(a[1], b[1]));

export const plivoScheme = hmac({
  header: "x-plivo-signature-v3",
  layout: list(""),
  encoding: "base64",
  signs: {
    description: `the URL, its sorted query, the sorted form fields and \`${NONCE}\``,
    covers: ["body"],
    needs: [NONCE],
    hasUrl: true,
    of(message) {
      const form = message.body.length <= MAX_FORM_BYTES ? message.form() : undefined;
      if (message.body.length > 0 && (!form || form.isMultipart))
        return "The body is not a form, which is all that Plivo signs.";
      const query = sorted(message.query() ?? [])
        .map((pair) => pair.join("="))
        .join("&");
      const fields = sorted(form ?? [])
        .flat()
        .join("");
      const [address = ""] = message.url.split("?", 1);
      return [
        address,
        query || fields ? "?" : "",
        query,
        query && fields ? "." : "",
        fields,
        `.${message.header(NONCE)}`,
      ];
    },
  },
});
