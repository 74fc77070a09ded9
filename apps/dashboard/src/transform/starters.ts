/** Scripts to begin from. Each runs as it is, on any event. */
export const STARTERS = {
  "Send it unchanged": `addHandler("transform", (request, context) => {
  // Change request.body, headers, path or query here, or return null to skip the event.
  return request;
});
`,
  "A Slack message": `addHandler("transform", (request, context) => {
  // Slack reads &, < and > as markup, with which a sender could mention everyone.
  const plain = (text) => String(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const id = request.body.id ?? context.event.id;
  return {
    method: "POST",
    path: "",
    query: "",
    headers: { "content-type": "application/json" },
    body: { text: \`*\${plain(context.event.type ?? "New event")}*: \${plain(id)}\` },
  };
});
`,
  "A Discord message": `addHandler("transform", (request, context) => {
  const id = request.body.id ?? context.event.id;
  return {
    method: "POST",
    path: "",
    query: "",
    headers: { "content-type": "application/json" },
    body: {
      content: \`**\${context.event.type ?? "New event"}**: \${id}\`.slice(0, 2000),
      // Otherwise a sender's text could mention everyone.
      allowed_mentions: { parse: [] },
    },
  };
});
`,
  "Drop fields": `const DROPPED = new Set(["email", "phone", "address"]);

function without(value) {
  if (Array.isArray(value)) return value.map(without);
  if (typeof value !== "object" || value === null) return value;
  const kept = Object.entries(value).filter(([name]) => !DROPPED.has(name));
  return Object.fromEntries(kept.map(([name, inner]) => [name, without(inner)]));
}

addHandler("transform", (request) => {
  if (typeof request.body !== "object") throw new Error("The body is neither JSON nor a form.");
  request.body = without(request.body);
  return request;
});
`,
  "A form to JSON": `addHandler("transform", (request) => {
  // A form arrives as an object of its fields, and the content type says how they are sent.
  if (typeof request.body === "object") request.headers["content-type"] = "application/json";
  return request;
});
`,
};
