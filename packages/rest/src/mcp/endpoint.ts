import { type Relay, refusalFor } from "@anyhook/core";
import { type CallToolResult, createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { authenticate, bearerToken, unauthorized } from "../authenticate.ts";
import type { Host, RestContext } from "../route.ts";
import { refuseForeignOrigin } from "../sign-in/origin.ts";
import { type CallRoute, TOOLS } from "./tools.ts";
import { inertJson, UNTRUSTED_NOTICE } from "./untrusted.ts";

const MAX_REQUEST_BYTES = 64 * 1024;

async function resultOf(relay: Relay, running: Promise<unknown>): Promise<CallToolResult> {
  try {
    // Repeated in each answer, since a client need not show its model the server's instructions.
    const text = inertJson({ notice: UNTRUSTED_NOTICE, ...((await running) as object) });
    return { content: [{ type: "text", text }] };
  } catch (error) {
    // The SDK would pass on any error's message, and the database's can hold users' data.
    return { isError: true, content: [{ type: "text", text: refusalFor(error, relay.log).toAnswer().body }] };
  }
}

function createServer(relay: Relay, call: CallRoute): McpServer {
  const server = new McpServer(
    { name: "anyhook-relay", version: "1" },
    { instructions: UNTRUSTED_NOTICE, capabilities: { tools: { listChanged: false } } },
  );
  for (const [name, { run, ...definition }] of Object.entries(TOOLS)) {
    server.registerTool(name, definition, (input) => resultOf(relay, run(input, call)));
  }
  return server;
}

/** Answers one request of the Model Context Protocol. Nothing is kept between requests. */
export async function serveMcp(relay: Relay, host: Host, context: RestContext): Promise<Response> {
  if (!bearerToken(context)) {
    throw unauthorized("/mcp needs an API key.", 'Send the header "Authorization: Bearer ahk_live_…".');
  }
  // The protocol requires this of every server.
  refuseForeignOrigin(relay.settings, context);
  await authenticate(relay, context, "read");

  const call: CallRoute = async (route, input) => {
    // Each is checked and counted as a call of the API, since one request can hold many.
    const caller = await authenticate(relay, context, route.access);
    const [, result] = await route.handle({
      relay,
      host,
      context,
      ...caller,
      params: {},
      query: {},
      body: {},
      ...input,
    });
    return result as never;
  };
  // Nothing is ever announced, and a stream left open would hold up a stop.
  const options = { maxRequestBodySize: MAX_REQUEST_BYTES, maxSubscriptions: 0 };
  return createMcpHandler(() => createServer(relay, call), options).fetch(context.req.raw);
}
