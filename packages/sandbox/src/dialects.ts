// The two ways in which a script can be written: Hookdeck's and Svix's. Each has its own arguments and result.
import { type Encoding, encodingNamedBy, fieldsOf, formBodyOf, formOf, isEqual, isObject, parsedJson } from "./body.ts";
import type { Arguments } from "./deferred.ts";
import type { Dialect } from "./engine.ts";
import { type ReturnedRequest, type ScriptContext, ScriptFailure, type ScriptRequest } from "./job.ts";
import type { StandIns } from "./long-numbers.ts";

/** A body as a script is given it. */
interface GivenBody extends Pick<StandIns, "restore"> {
  encoding: Encoding;
  value: unknown;
}

export interface Call extends Arguments {
  /** Something that the script's author should know, for the log. */
  warning?: string;
  /** Reads the object that the handler returned. */
  read(returned: Record<string, unknown>): ReturnedRequest;
}

const asValue = (encoding: Encoding, value: unknown, { restore }: StandIns): GivenBody => ({
  encoding,
  value,
  restore,
});

function asJson({ body }: ScriptRequest, standIns: StandIns): GivenBody | undefined {
  const value = parsedJson(body);
  if (value === undefined) return undefined;
  const json = standIns.putInto(body);
  return asValue("json", json === body ? value : JSON.parse(json), standIns);
}

function textOf(name: string, value: unknown, { restore }: GivenBody): string {
  if (typeof value === "object") throw new ScriptFailure(`The ${name} that the script returned must be text.`);
  return restore(`${value}`);
}

/** A header that is null is left out, and a list is joined. */
function headersOf(returned: unknown, given: GivenBody): Record<string, string> {
  if (!isObject(returned)) throw new ScriptFailure("The headers that the script returned must be an object.");
  const present = Object.entries(returned).filter(([, value]) => value !== null);
  return Object.fromEntries(
    present.map(([name, value]) => [
      name.toLowerCase(),
      textOf(`header ${name.slice(0, 100)}`, Array.isArray(value) ? value.join(", ") : value, given).trim(),
    ]),
  );
}

/** The content type picks the encoding. Where it names none that suits the value, it becomes JSON's. */
function withBody(request: ScriptRequest, headers: Record<string, string>, value: unknown, given: GivenBody) {
  const type = headers["content-type"];
  const keepsType = type === request.headers["content-type"];
  const encoding = keepsType ? given.encoding : encodingNamedBy(type);
  if (isEqual(value, given.value) && (keepsType || encoding === given.encoding || typeof value === "string")) {
    return { headers, body: null };
  }
  if (value === null || typeof value === "string") return { headers, body: given.restore(value ?? "") };
  if (encoding === "form" && isObject(value)) return { headers, body: formOf(value, given.restore) };
  const isLabelled = encodingNamedBy(type) === "json" || (type !== undefined && !keepsType && encoding === "text");
  return {
    headers: isLabelled ? headers : { ...headers, "content-type": "application/json" },
    body: given.restore(JSON.stringify(value)),
  };
}

function requireField(returned: Record<string, unknown>, name: string, whole: string): unknown {
  if (name in returned) return returned[name];
  throw new ScriptFailure(`What the handler returned has no ${name}. Return the whole ${whole}, with its ${name} set.`);
}

/** JSON is parsed if it is labelled so. So is JSON with no label, or with the form's label that `curl -d` gives it. */
function hookdeckBody(request: ScriptRequest, standIns: StandIns): GivenBody {
  const type = request.headers["content-type"];
  const named = encodingNamedBy(type);
  const mayBeJson = named === "json" || ((named === "form" || !type) && /^\s*[{[]/.test(request.body));
  const json = mayBeJson ? asJson(request, standIns) : undefined;
  if (json) return json;
  return named === "form"
    ? asValue("form", formBodyOf(request.body), standIns)
    : asValue("text", request.body, standIns);
}

function hookdeck(request: ScriptRequest, context: ScriptContext, standIns: StandIns): Call {
  const given = hookdeckBody(request, standIns);
  const { method, headers, path, query } = request;
  const parsedQuery = fieldsOf(query);
  const name = context.destinationName;
  const connection = {
    id: context.destinationId,
    name,
    full_name: `${context.appSlug ?? ""} -> ${name ?? ""}`,
    source: { name: context.appSlug },
    destination: { id: context.destinationId, name },
  };
  const first = { method, headers, path, query, parsed_query: parsedQuery };
  const isBrokenJson = given.encoding === "text" && request.body && encodingNamedBy(headers["content-type"]) === "json";

  /** Whichever of the two the script changed. */
  function queryOf({ query: written = query, parsed_query: parsed }: Record<string, unknown>): string {
    if (written === query && isObject(parsed) && !isEqual(parsed, parsedQuery)) return formOf(parsed, given.restore);
    return isObject(written)
      ? formOf(written, given.restore)
      : textOf("query", written ?? "", given).replace(/^\?/, "");
  }

  return {
    values: [
      { body: given.value, ...first },
      { connection, event: { id: context.eventId, type: context.eventType } },
    ],
    bodyName: "body",
    warning: isBrokenJson ? "The body is not valid JSON, so the script is given it as text." : undefined,
    read: (returned) => ({
      method: textOf("method", returned.method ?? method, given),
      url: textOf("url", returned.url ?? request.url, given),
      path: textOf("path", returned.path ?? path, given),
      query: queryOf(returned),
      ...withBody(
        request,
        headersOf(returned.headers ?? headers, given),
        requireField(returned, "body", "request"),
        given,
      ),
    }),
  };
}

const NO_PAYLOAD = "The body is not JSON, so payload is empty. Its text is in transformationsParams.rawPayload.";

function svix(request: ScriptRequest, { eventType }: ScriptContext, standIns: StandIns): Call {
  const json = asJson(request, standIns);
  const given = json ?? asValue("text", {}, standIns);
  const { method, url, path, query } = request;
  const headers = {
    ...request.headers,
    ...(query && { "svix-ingest-query": query }),
    ...(path && { "svix-ingest-trailing-path-segments": path.slice(1) }),
  };
  const transformationsParams = { headers, rawPayload: json ? undefined : request.body };
  return {
    values: [{ payload: given.value, method, url, headers: {}, eventType: eventType ?? "", transformationsParams }],
    bodyName: "payload",
    warning: json || !request.body ? undefined : NO_PAYLOAD,
    read: (returned) => ({
      method: textOf("method", returned.method ?? method, given),
      url: textOf("url", returned.url ?? url, given),
      path,
      query,
      ...withBody(
        request,
        { ...request.headers, ...headersOf(returned.headers ?? {}, given) },
        requireField(returned, "payload", "webhook"),
        given,
      ),
    }),
  };
}

export const DIALECTS: Record<Dialect, typeof hookdeck> = { hookdeck, svix };
