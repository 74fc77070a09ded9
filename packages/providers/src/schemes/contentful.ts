import { hmac } from "./hmac.ts";

const LIST = "x-contentful-signed-headers";
const TIME = "x-contentful-timestamp";

export const contentfulScheme = hmac({
  header: "x-contentful-signature",
  time: { header: TIME, format: "milliseconds", seconds: null },
  signs: {
    description: `the method, the path, the headers that \`${LIST}\` names, and the body`,
    covers: ["body"],
    needs: [LIST],
    hasUrl: true,
    of(message, timestamp) {
      const [path = "", query] = message.url
        .toWellFormed()
        .replace(/^https?:\/\/[^/?]*/, "")
        .split("?");
      // Contentful escapes the query, and then the whole again.
      const target = encodeURI(query ? `${path}?${encodeURIComponent(query)}` : path);
      const headers = [...new Set([LIST, TIME, ...(message.header(LIST)?.split(",") ?? [])])]
        .filter((name) => message.headers.has(name))
        .sort()
        .map((name) => `${name}:${name === TIME ? timestamp : message.headers.get(name)?.trim()}`);
      return [`${message.method}\n${target}\n${headers.join(";")}\n`, message.body];
    },
  },
});
