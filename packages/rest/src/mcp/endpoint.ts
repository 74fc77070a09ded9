import { type Relay, refusalFor } from "@anyhook/core";
import { type CallToolResult, createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import type { z } from "zod";
import { LADDER } from "../actor.ts";
import { authorize } from "../authorize.ts";
import { bearerToken, identify, unauthorized } from "../identify.ts";
import { invoke } from "../invoke.ts";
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
    // The SDK would send the error's own message, and a database error can quote users' data.
    return { isError: true, content: [{ type: "text", text: refusalFor(error, relay.log).toAnswer().body }] };
  }
}

/** Lets the SDK list and check a tool's arguments, but leaves them as they were written, since `invoke` parses them. */
function withoutParsing({ "~standard": standard }: z.ZodObject) {
  const validate = async (value: unknown) => {
    const result = await standard.validate(value);
    return result.issues ? result : { value: value as Record<string, unknown> };
  };
  return { "~standard": { ...standard, validate } };
}

function createServer(relay: Relay, call: CallRoute): McpServer {
  const server = new McpServer(
    { name: "anyhook-relay", version: "1" },
    { instructions: UNTRUSTED_NOTICE, capabilities: { tools: { listChanged: false } } },
  );
  for (const [name, { run, inputSchema, ...rest }] of Object.entries(TOOLS)) {
    const definition = { ...rest, inputSchema: withoutParsing(inputSchema) };
    server.registerTool(name, definition, (input) => resultOf(relay, run(input, call)));
  }
  return server;
}

/** Answers one request of the Model Context Protocol. Nothing is kept between requests. */
export async function serveMcp(relay: Relay, host: Host, context: RestContext): Promise<Response> {
  if (!bearerToken(context)) {
    throw unauthorized("/mcp needs an API key.", 'Send the header "Authorization: Bearer ahk_live_…".');
  }
  // The protocol requires every server to check the Origin header.
  refuseForeignOrigin(relay.settings, context);
  const [lowestRung] = LADDER;
  const actor = await identify(relay, context, lowestRung);
  authorize(relay, actor, { access: lowestRung });

  const call: CallRoute = async (route, input = {}) => {
    const [, result] = await invoke({ relay, host, context, forModel: true }, route, actor, () => input);
    return result as never;
  };
  // The relay has no notifications to send, and an open subscription would delay its shutdown.
  const options = { maxRequestBodySize: MAX_REQUEST_BYTES, maxSubscriptions: 0 };
  return createMcpHandler(() => createServer(relay, call), options).fetch(context.req.raw);
}
