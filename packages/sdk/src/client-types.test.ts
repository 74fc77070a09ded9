import { readSettings } from "@anyhook/core";
import { createRest } from "@anyhook/rest";
import { compile } from "json-schema-to-typescript";
import { expect, test } from "vitest";

const object = (properties, required = Object.keys(properties)) => ({ type: "object", properties, required });

function parametersIn(place, { parameters = [] }) {
  const found = parameters.filter((parameter) => parameter.in === place);
  if (found.length === 0) return undefined;
  return object(
    Object.fromEntries(found.map(({ name, schema }) => [name, schema])),
    found.filter(({ required }) => required).map(({ name }) => name),
  );
}

function resultOf({ content }) {
  if (!content) return { type: "null" };
  return content["text/plain"]?.schema ?? content["application/json"]?.schema ?? { tsType: "Uint8Array" };
}

function routeSchema(operation) {
  const parts = Object.entries({
    params: parametersIn("path", operation),
    query: parametersIn("query", operation),
    headers: parametersIn("header", operation),
    body: operation.requestBody?.content["application/json"].schema,
  }).filter(([, schema]) => schema);
  const { default: _error, ...successes } = operation.responses;
  const request = object(
    Object.fromEntries(parts),
    parts.filter(([, schema]) => schema.required?.length > 0).map(([name]) => name),
  );
  const result = { anyOf: Object.values(successes).map(resultOf) };
  return {
    ...object({ request: parts.length > 0 ? request : { tsType: "object" }, result }),
    description: operation.summary,
  };
}

/** The client has no cookies. */
const takesToken = ({ security }) => security.length === 0 || security.some((scheme) => !scheme.session);

test("client-types.ts follows the OpenAPI document; if not, run pnpm sdk:types", async () => {
  const api = createRest({ settings: readSettings({ ANYHOOK_PUBLIC_URL: "https://hooks.example.com" }, 1) }, {});
  const { paths, components } = await (await api.request("/openapi.json")).json();
  const routesWhere = (holds) =>
    Object.entries(paths).flatMap(([path, operations]) =>
      Object.entries(operations)
        .filter(([, operation]) => holds(operation))
        .map(([method, operation]) => [
          `${method.toUpperCase()} ${path.replace("/api/v1", "")}`,
          routeSchema(operation),
        ]),
    );
  const interfaceOf = (name, routes, bannerComment) =>
    compile({ ...object(Object.fromEntries(routes)), components }, name, {
      additionalProperties: false,
      ignoreMinAndMaxItems: true,
      bannerComment,
      style: { printWidth: 120 },
    });
  const errorCode = { ...components.schemas.Error.properties.error, title: "ErrorCode" };

  const types = await interfaceOf(
    "Routes",
    routesWhere(takesToken),
    "// Generated from the API's OpenAPI document by `pnpm sdk:types`.",
  );
  const sessionTypes = await interfaceOf(
    "SessionRoutes",
    routesWhere((operation) => !takesToken(operation)),
    "// Routes that only a signed-in browser can call.",
  );
  const codes = await compile(errorCode, "ErrorCode", { bannerComment: "", style: { printWidth: 120 } });
  await expect(`${types}\n${sessionTypes}\n${codes}`).toMatchFileSnapshot("client-types.ts");
});
