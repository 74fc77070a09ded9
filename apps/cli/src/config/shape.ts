// Reads a file's values as the relay's JSON Schema says they are meant. The relay itself checks the rest.
import { closest, distance } from "fastest-levenshtein";
import { BRACES_NEEDED, type Expansion, expand, isScript, lacksBraces } from "./variables.ts";
import { type Path, type Tree, Typed } from "./yaml-file.ts";

export interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  anyOf?: Schema[];
  oneOf?: Schema[];
  type?: string | string[];
  title?: string;
  const?: unknown;
  items?: Schema;
  properties?: Record<string, Schema>;
  patternProperties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
}

const TYPE_NAMES = {
  object: "a map of names and values",
  array: "a list",
  string: "text",
  integer: "a whole number",
  number: "a number",
  boolean: "true or false",
};
const TYPES = [...Object.keys(TYPE_NAMES), "null"];

export const fieldAt = (path: Path) =>
  path.map((step, index) => (typeof step === "number" ? `[${step}]` : `${index ? "." : ""}${step}`)).join("");

const typesOf = (shapes: Schema[]) => new Set(shapes.flatMap(({ type }) => type ?? TYPES));

function suggestion(typed: string, known: string[]): string {
  const plain = typed.replace(/(?<=[a-z])[A-Z]/g, "_$&").toLowerCase();
  const nearest = closest(plain, known);
  const meant =
    distance(plain, nearest) <= Math.max(2, plain.length / 3)
      ? nearest
      : known.find((name) => name.includes(plain) || plain.includes(name));
  return meant ? `Did you mean ${meant}?` : `The fields here are ${known.join(", ")}`;
}

/** A number would lose these digits. */
const losesDigits = ({ value, text }: Typed) =>
  typeof value === "number" &&
  (!Number.isFinite(value) || /^(0|\+)\d+$/.test(text) || (/^-?\d+$/.test(text) && !Number.isSafeInteger(value)));

export function shapeValues(tree: Tree, root: Schema, env: NodeJS.ProcessEnv) {
  const problems: { path: Path; problem: string }[] = [];
  const expansions: (Expansion & { path: Path })[] = [];
  const refuse = (path: Path, problem: string) => void problems.push({ path, problem });

  /** The forms that a value may take, besides that of a variable. */
  function shapesOf(schema: Schema): Schema[] {
    if (schema.$ref) return shapesOf(root.$defs?.[schema.$ref.split("/").at(-1) as string] ?? {});
    return (schema.anyOf ?? schema.oneOf)?.flatMap(shapesOf) ?? (schema.title === "Variable" ? [] : [schema]);
  }

  function wrongType(path: Path, types: Set<string>): undefined {
    const names = Object.entries(TYPE_NAMES).flatMap(([type, name]) => (types.has(type) ? name : []));
    refuse(path, `must be ${names.join(" or ")}`);
  }

  function textValue(written: string, types: Set<string>, path: Path): unknown {
    const expansion = isScript(path) ? undefined : expand(written, env);
    if (expansion?.problem) return refuse(path, expansion.problem);
    if (expansion && lacksBraces(written, path)) return refuse(path, BRACES_NEEDED);
    if (expansion && expansion.text !== written) expansions.push({ ...expansion, path });
    const text = expansion?.text ?? written;
    if (types.has("string")) return text;
    if (types.has("boolean") && /^(true|false)$/i.test(text.trim())) return /true/i.test(text);
    const takesNumber = types.has("number") || types.has("integer");
    return takesNumber && /^-?\d+(\.\d+)?$/.test(text.trim()) ? Number(text) : wrongType(path, types);
  }

  function scalarValue(typed: Typed, types: Set<string>, path: Path): unknown {
    const { value, text } = typed;
    if (value === null) return types.has("null") ? null : wrongType(path, types);
    const fits = types.has(typeof value) || (typeof value === "number" && types.has("integer"));
    return fits && typeof value !== "string" && !losesDigits(typed) ? value : textValue(text, types, path);
  }

  function mapValue(map: Map<string, Tree>, all: Schema[], path: Path): object {
    const objects = all.filter((shape) => typesOf([shape]).has("object"));
    const type = map.get("type");
    const chosen = objects.filter(({ properties }) => type instanceof Typed && properties?.type?.const === type.value);
    const shapes = chosen.length > 0 ? chosen : objects;
    const fields = new Map(shapes.flatMap(({ properties = {} }) => Object.entries(properties)));
    const ignored = shapes.flatMap(({ patternProperties = {} }) => Object.keys(patternProperties));
    const others = shapes.map(({ additionalProperties = true }) => additionalProperties).find(Boolean);

    const entries = [...map].flatMap(([key, inner]) => {
      if (ignored.some((pattern) => new RegExp(pattern).test(key))) return [];
      const schema = fields.get(key) ?? (others === true ? {} : others);
      const place = [...path, key];
      if (!schema) return refuse(place, `is not a known field. ${suggestion(key, [...fields.keys()])}`) ?? [];
      const isBlank = inner === null || (inner instanceof Typed && inner.value === null && inner.text === "");
      // A field with nothing after it is left out. Taken for null, it could remove the secrets.
      if (isBlank && fields.has(key)) return [];
      return [[key, shaped(isBlank && schema.properties ? new Map() : inner, schema, place)]];
    });
    return Object.fromEntries(entries);
  }

  function shaped(node: Tree, schema: Schema, path: Path): unknown {
    const shapes = shapesOf(schema);
    const types = typesOf(shapes);
    if (node instanceof Map) return types.has("object") ? mapValue(node, shapes, path) : wrongType(path, types);
    if (!Array.isArray(node)) return scalarValue(node ?? new Typed(null, ""), types, path);
    if (!types.has("array")) return wrongType(path, types);
    const items = shapes.find((shape) => shape.items)?.items ?? {};
    return node.map((item, index) => shaped(item, items, [...path, index]));
  }

  return { value: shaped(tree, root, []), problems, expansions };
}
